// Package rules runs a character who is down, under two games at once. Packages nwod and sohl each hold
// one game's state and rules. This package composes a [Character] of the two, and holds only the places
// where they meet: death, condition, waking, the order of timers, advancing, the healers' minute and odds.
//
// A [Referee] holds the settings and the dice, and applies a rule to a copy of a character. It returns an
// [Effect], which is the new character with the events that led there, or an error that says why not.
//
// Nothing here has storage, a wall clock or randomness of its own. The types are stored as they are, so a
// field's tags and a constant's number never change. Go names may change in any release.
package rules
