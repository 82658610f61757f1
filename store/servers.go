package store

import (
	"context"
	"errors"
)

// A Usage is what one server keeps.
type Usage struct {
	Server     ServerID
	Characters int
	// Bytes is the size of its histories, which is what its limit counts.
	Bytes int64
	// Newest is the latest of their entries, or 0.
	Newest EntryID
}

// Servers lists the servers that have anything stored, in the order of their ids.
func (s *Store) Servers() (all []Usage, err error) {
	err = s.eachServer(func(v *View) {
		usage := Usage{Server: v.server}
		for _, c := range v.Campaigns() {
			usage.Characters += c.Size
			usage.Bytes += c.Stored
			usage.Newest = max(usage.Newest, c.Newest.All)
		}
		all = append(all, usage)
	})
	return all, err
}

// eachServer calls visit with a view of each server that has anything stored.
func (s *Store) eachServer(visit func(*View)) error {
	defer s.file.ReleasePages()
	return s.View(0, func(v *View) error {
		for v.nextServer() {
			visit(v)
		}
		return nil
	})
}

// nextServer moves the reader on to the next server that has anything stored, and reports whether there is one.
func (v *rowReader) nextServer() bool {
	const pastEveryKind rowKind = 0xFF
	for key := range v.rowsFrom(stateBucket, nil, v.key(pastEveryKind)) {
		v.server = ServerID(firstID(key))
		return true
	}
	return false
}

// ForgetServer deletes all that a server has stored.
func (s *Store) ForgetServer(ctx context.Context, server ServerID) error {
	if server == 0 {
		return errors.New("no server has the id 0") // The store keeps rows of its own under that id.
	}
	return s.Update(ctx, server, func(tx *Tx) error {
		for _, c := range tx.Campaigns() {
			tx.reschedule(c.ID, c.Pace, Pace{})
			tx.discardHistory(&c)
		}
		tx.closeQuestions(func(*Question) bool { return true })
		for _, b := range []bucket{stateBucket, indexBucket, outboxBucket} {
			tx.deleteAll(b, idBytes(server))
		}
		return nil
	})
}

// ServersOf lists the servers that have stored a user's account.
func (s *Store) ServersOf(user UserID) (servers []ServerID, err error) {
	err = s.eachServer(func(v *View) {
		if v.state(personRow, user) != nil {
			servers = append(servers, v.server)
		}
	})
	return servers, err
}

// ForgetUser erases a user from every server, just as if they had erased themselves in each.
func (s *Store) ForgetUser(ctx context.Context, user UserID) error {
	servers, err := s.ServersOf(user)
	for _, server := range servers {
		err = errors.Join(err, s.Update(ctx, server, func(tx *Tx) error {
			if person := tx.Person(user); person != 0 {
				eraser{tx, person}.erase()
			}
			return nil
		}))
	}
	return err
}
