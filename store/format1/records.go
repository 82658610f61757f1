package format1

// Exported is a character in an export.
type Exported struct {
	Character
	Player string `json:"player"`
}

// Links point at the entry before: among all, and among those that were not GM-only.
type Links struct {
	_         struct{} `cbor:",toarray"`
	All, Open uint64
}

// A Campaign is a 'c' row of the state.
type Campaign struct {
	Name     string   `cbor:"1,keyasint"`
	Settings Settings `cbor:"2,keyasint"`
	Clock    int64    `cbor:"3,keyasint"`
	GMs      []uint32 `cbor:"4,keyasint"`
	GMRoles  []uint64 `cbor:"5,keyasint"`
	Counts   struct {
		Size          int    `cbor:"1,keyasint"`
		LastCharacter uint64 `cbor:"2,keyasint"`
		Revision      uint64 `cbor:"3,keyasint"`
		Newest        Links  `cbor:"4,keyasint"`
		LastChange    uint64 `cbor:"5,keyasint"`
	} `cbor:"6,keyasint"`
}

// A Record is a 'k' row of the state, or what an undo restores to one.
type Record struct {
	Character Character `cbor:"1,keyasint"`
	Owner     uint32    `cbor:"2,keyasint"`
	Standing  struct {
		Removed    bool   `cbor:"1,keyasint"`
		LastChange uint64 `cbor:"2,keyasint"`
		Revision   uint64 `cbor:"3,keyasint"`
		Newest     Links  `cbor:"4,keyasint"`
	} `cbor:"3,keyasint"`
}

// An Entry is a row of the log.
type Entry struct {
	By          uint32 `cbor:"1,keyasint"`
	Command     string `cbor:"2,keyasint"`
	Note        string `cbor:"3,keyasint"`
	Healer      uint64 `cbor:"4,keyasint"`
	Dice        bool   `cbor:"5,keyasint"`
	Entered     int    `cbor:"6,keyasint"`
	GMOnly      bool   `cbor:"7,keyasint"`
	SecretOf    uint32 `cbor:"8,keyasint"`
	ForCampaign bool   `cbor:"9,keyasint"`
	Undone      bool   `cbor:"10,keyasint"`
	AsGM        bool   `cbor:"11,keyasint"`
	// Person or Role is who was made, or ceased to be, a GM.
	Person uint32 `cbor:"12,keyasint"`
	Role   uint64 `cbor:"13,keyasint"`
	Before Links  `cbor:"22,keyasint"`
	Undo   *struct {
		Under    uint64    `cbor:"1,keyasint"`
		OwnUnder uint64    `cbor:"2,keyasint"`
		Clock    *int64    `cbor:"3,keyasint"`
		Settings *Settings `cbor:"4,keyasint"`
	} `cbor:"23,keyasint"`
}

// A Part is a character's row of the log, after its entry's.
type Part struct {
	Note     string  `cbor:"1,keyasint"`
	Hidden   bool    `cbor:"2,keyasint"`
	Before   Links   `cbor:"3,keyasint"`
	Restores *Record `cbor:"4,keyasint"`
}
