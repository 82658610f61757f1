// Package rules runs a character who is down, under two games at once: house rules for the
// New World of Darkness (package nwod), and shock and coma based on Song of Heroic Lands
// (package sohl).
//
// A [Character] is a plain, comparable value. Each action is a method of [Table], which holds
// the settings and the dice. It returns an [Outcome], the new character with the [Event]s
// that led there, or an error where the rules forbid the action. [Table.Advance] passes time.
//
// The package has no storage, no wall clock and no randomness of its own.
package rules
