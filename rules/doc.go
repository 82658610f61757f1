// Package rules runs a character who is down, under two games at once: house rules for the
// New World of Darkness (package nwod), and shock and coma based on Song of Heroic Lands
// (package sohl).
//
// Each action is a method of [Referee], which holds the settings and the dice. It never alters the
// [Character] that it is given. It returns an [Effect], the new character with the [Event]s
// that led there, or an error where the rules forbid the action. [Referee.Advance] passes time.
//
// The package has no storage, no wall clock and no randomness of its own. Its types are stored
// as they are, so a field's tags and a constant's number never change, and new ones go at the end.
package rules
