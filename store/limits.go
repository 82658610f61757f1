package store

// Limits on what is stored.
const (
	MaxCharacters    = 2000
	MaxOwnCharacters = 100
	MaxCampaigns     = 100
	MaxGMs           = 100
	MaxImportBytes   = 8 << 20
)
