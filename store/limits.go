package store

// Limits on what is stored.
const (
	MaxCharacters    = 2000
	MaxOwnCharacters = 100
	MaxOwnQuestions  = 10
	MaxCampaigns     = 100
	MaxScenes        = 20
	MaxGMs           = 100
	// MaxImportBytes is also the most that an export takes. It is under the 10 MiB of a file on Discord.
	MaxImportBytes = 8 << 20
	// maxUnpackedBytes is for the JSON in a packed import. The largest campaign takes about 17 MiB.
	maxUnpackedBytes = 24 << 20
	// MaxServerBytes is for the histories of all of a server's campaigns: about a million rolls.
	MaxServerBytes = 256 << 20
	// SharesAServer divides that into shares. A player may fill one, which is about 60,000 rolls.
	SharesAServer = 16
	// sharesKeptForGMs is the last of a server's room, which no player may use.
	sharesKeptForGMs = 2
	// takingBackFactor raises the limit for a GM who undoes or removes. Some limit must stay, since removing and
	// undoing by turns could fill the disk.
	takingBackFactor = 2
)
