package store

import "hash/crc32"

// An Account is who a person is on Discord. The zero Account is nobody, or someone who was erased.
type Account struct {
	User UserID
	// Name is the display name that they last used the bot with, or "" if none is known.
	Name string
}

// Person gives a user's number in this server, or 0 if they have none.
func (v *View) Person(user UserID) Person {
	row := v.value(stateBucket, v.key(personRow, uint64(user)))
	if row == nil {
		return 0
	}
	person := Person(firstID(row))
	if _, seen := v.people[person]; !seen {
		v.people[person] = Account{user, string(row[idSize:])}
	}
	return person
}

// Account gives the account behind a number.
func (v *View) Account(person Person) Account {
	if _, seen := v.people[person]; !seen && person != 0 {
		v.Person(UserID(v.id(v.key(userRow, uint64(person)))))
	}
	return v.people[person]
}

// IsGMsOwn reports whether a character with this owner is the GM's own.
func (v *View) IsGMsOwn(owner Person) bool { return v.Account(owner).User == 0 }

// Enrol gives an account's number in this server, making one if need be, and stores its name unless that is "".
func (tx *Tx) Enrol(account Account) Person {
	person := tx.Person(account.User)
	if person != 0 && account.Name != "" && account != tx.people[person] {
		tx.putPerson(person, account)
	}
	if person == 0 {
		person = tx.newcomers[account.User]
	}
	if person == 0 {
		person = tx.lastPerson() + 1
		if tx.newcomers == nil {
			tx.newcomers = map[UserID]Person{}
		}
		tx.newcomers[account.User] = person
		tx.people[person] = account
	}
	return person
}

func (tx *Tx) lastPerson() Person {
	return Person(tx.id(tx.key(userRow, 0))) + Person(len(tx.newcomers))
}

func (tx *Tx) putPerson(person Person, account Account) {
	tx.people[person] = account
	tx.putBytes(stateBucket, tx.key(personRow, uint64(account.User)), append(idBytes(uint64(person)), account.Name...))
}

func (tx *Tx) putNewcomers() {
	if len(tx.newcomers) > 0 {
		tx.putBytes(stateBucket, tx.key(userRow, 0), idBytes(uint64(tx.lastPerson())))
	}
	for user, person := range tx.newcomers {
		tx.putPerson(person, tx.people[person])
		tx.putBytes(stateBucket, tx.key(userRow, uint64(person)), idBytes(user))
	}
}

// An eraser removes one person's identity from a server.
type eraser struct {
	*Tx
	person Person
}

// erase deletes the only link between the person's account and the records, which name people by number. It also takes the
// former names of their characters out of the history.
func (e eraser) erase() {
	user := e.Account(e.person).User
	e.markDeletion()
	e.closeQuestions(func(q *Question) bool { return q.Of == e.person })
	e.delete(stateBucket, e.key(personRow, uint64(user)))
	e.delete(stateBucket, e.key(userRow, uint64(e.person)))
	e.delete(stateBucket, e.key(formsRow, uint64(e.person)))
	for _, campaign := range e.Campaigns() {
		e.eraseFormerNames(&campaign)
		if used := e.share(campaign.ID, shareHolder(e.person)); used > 0 {
			e.delete(stateBucket, e.shareKey(campaign.ID, shareHolder(e.person)))
			e.addToShare(campaign.ID, e.erasedHolder(user), used)
		}
	}
	if e.ownsAny() {
		e.putBytes(stateBucket, e.key(erasedRow, e.accountHash(user), uint64(e.person)), nil)
	}
}

func (e eraser) ownsAny() bool {
	for key, row := range e.rows(indexBucket, e.key(listingRow)) {
		if unpackListing(key, row).Owner == e.person {
			return true
		}
	}
	return false
}

// accountHash gives a one-byte hash of a user's id, which is kept for an erased person who owns characters or wrote
// history. One in 256 accounts share it. That is too little to identify anyone, but stops a user from erasing themselves
// to get round a player's limits.
func (v *rowReader) accountHash(user UserID) uint64 {
	return uint64(crc32.ChecksumIEEE(v.key(erasedRow, uint64(user))) & 0xFF)
}

// ErasedOwnersMatching gives the erased people who owned characters and whose hash matches this user's. Their characters
// count towards the user's limit.
func (v *View) ErasedOwnersMatching(user UserID) map[Person]bool {
	erased := map[Person]bool{}
	for key := range v.rows(stateBucket, v.key(erasedRow, v.accountHash(user))) {
		erased[Person(lastID(key))] = true
	}
	return erased
}
