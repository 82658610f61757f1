package store

// Person gives a user's number in this server, or 0 if they have none.
func (v *View) Person(user UserID) Person {
	if person, ok := v.newcomers[user]; ok {
		return person
	}
	return Person(v.getID(v.key(personRow, uint64(user))))
}

// Enrol gives a user's number, making one if they have none. A new one is kept only if a
// change is.
func (v *View) Enrol(user UserID) Person {
	person := v.Person(user)
	if person == 0 {
		person = v.lastPerson() + 1
		if v.newcomers == nil {
			v.newcomers = map[UserID]Person{}
		}
		v.newcomers[user] = person
	}
	return person
}

// User gives the account behind a number, or 0 for nobody and for one who was erased.
func (v *View) User(person Person) UserID {
	for user, newcomer := range v.newcomers {
		if newcomer == person {
			return user
		}
	}
	if person == 0 {
		return 0
	}
	return UserID(v.getID(v.key(userRow, uint64(person))))
}

func (v *View) lastPerson() Person {
	return Person(v.getID(v.key(userRow, 0))) + Person(len(v.newcomers))
}

func (v *View) storeNewcomers() {
	if len(v.newcomers) > 0 {
		v.putID(v.key(userRow, 0), uint64(v.lastPerson()))
	}
	for user, person := range v.newcomers {
		v.putID(v.key(personRow, uint64(user)), uint64(person))
		v.putID(v.key(userRow, uint64(person)), uint64(user))
	}
}

// erase cuts the only tie between an account and the records, which name people by number.
func (v *View) erase(user UserID) {
	if person := v.Person(user); person != 0 {
		v.delete(v.state, v.key(personRow, uint64(user)))
		v.delete(v.state, v.key(userRow, uint64(person)))
	}
}
