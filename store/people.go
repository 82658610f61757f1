package store

import (
	"hash/crc32"
	"slices"
)

const nobody Person = 0

// An Account is who a person is on Discord. The zero Account is nobody, or someone who was erased.
type Account struct {
	User UserID
	// Name is the display name that they last used the bot with, or "" if none is known.
	Name string
}

// Person gives a user's number in this server, or 0 if they have none.
func (v *View) Person(user UserID) Person {
	row := v.state(personRow, user)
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
		v.Person(UserID(v.id(userRow, person)))
	}
	return v.people[person]
}

// IsGMsOwn reports whether a character with this owner is the GM's own.
func (v *View) IsGMsOwn(owner Person) bool { return v.Account(owner).User == 0 }

// Enrol gives an account's number in this server, making one if need be, and stores its name unless that is "".
func (tx *Tx) Enrol(account Account) Person {
	if person := tx.Person(account.User); person != nobody {
		if account.Name != "" && account != tx.people[person] {
			tx.putPerson(person, account)
		}
		return person
	}
	if !slices.Contains(tx.newcomers, account.User) {
		tx.newcomers = append(tx.newcomers, account.User)
		tx.people[tx.numberOfNewcomer(account.User)] = account
	}
	return tx.numberOfNewcomer(account.User)
}

// numberOfNewcomer counts on from the last number that is stored.
func (tx *Tx) numberOfNewcomer(user UserID) Person {
	return Person(tx.id(userRow, nobody)) + Person(1+slices.Index(tx.newcomers, user))
}

func (tx *Tx) putPerson(person Person, account Account) {
	tx.people[person] = account
	tx.putBytes(stateBucket, tx.key(personRow, account.User), append(idBytes(person), account.Name...))
}

// putNewcomers stores those who were enrolled, once something that is stored may name them.
func (tx *Tx) putNewcomers() {
	for _, user := range tx.newcomers {
		person := tx.numberOfNewcomer(user)
		tx.putPerson(person, tx.people[person])
		tx.putBytes(stateBucket, tx.key(userRow, person), idBytes(user))
		tx.putBytes(stateBucket, tx.key(userRow, nobody), idBytes(person))
	}
}

// accountHash gives a one-byte hash of a user's id, which is kept for an erased person who owns characters or wrote
// history. One in 256 accounts share it. That is too little to identify anyone, but stops a user from erasing themselves
// to get round a player's limits.
func (v *rowReader) accountHash(user UserID) uint64 {
	return uint64(crc32.ChecksumIEEE(v.key(erasedRow, user)) & 0xFF)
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
