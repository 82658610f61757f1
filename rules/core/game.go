package core

// A Game is one of the two whose rules Bedside runs, or both.
type Game uint8

// The games. Both is for what every table has, and for a character who shows no sign of either.
const (
	BothGames Game = iota
	// NWoD is the New World of Darkness.
	NWoD
	// SoHL is Song of Heroic Lands.
	SoHL
)

// Overlaps reports whether the two have a game in common.
func (g Game) Overlaps(other Game) bool { return g == BothGames || other == BothGames || g == other }

// String gives the name by which a table knows the game.
func (g Game) String() string {
	return [...]string{BothGames: "Either game", NWoD: "World of Darkness", SoHL: "Heroic Lands"}[g]
}
