package store

// Limits on what is stored.
const (
	MaxCharacters    = 2000
	MaxOwnCharacters = 100
	MaxCampaigns     = 100
	MaxScenes        = 20
	MaxGMs           = 100
	MaxImportBytes   = 8 << 20
	// MaxServerBytes is for the histories of all of a server's campaigns: about a million rolls.
	MaxServerBytes = 256 << 20
)
