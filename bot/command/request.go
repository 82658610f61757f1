package command

import (
	"context"
	"strconv"
	"time"
)

// A Snowflake is a Discord id. It carries the time at which it was made.
type Snowflake uint64

const (
	snowflakeEpochMs = 1420070400000
	snowflakeLowBits = 22
)

// SnowflakeAt returns the lowest id of the given millisecond.
func SnowflakeAt(t time.Time) Snowflake {
	return Snowflake(t.UnixMilli()-snowflakeEpochMs) << snowflakeLowBits
}

// UnmarshalText reads an id as Discord writes it, which is as a string.
func (s *Snowflake) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*s = Snowflake(n)
	return err
}

// Time returns when the id was made.
func (s Snowflake) Time() time.Time {
	return time.UnixMilli(int64(s>>snowflakeLowBits) + snowflakeEpochMs)
}

// A Caller is the person behind a request.
type Caller struct {
	User Snowflake
	// Name is what the server shows for them, as they typed it.
	Name  string
	Roles []Snowflake
	// Manager is true with Manage Server or Administrator.
	Manager bool
}

// A Card is a message that has been sent, as the one who pressed it saw it.
type Card struct {
	ID      Snowflake
	Private bool
	Buttons []Button
}

// A Request is a slash command, a press, a submitted form or a call for autocomplete.
type Request struct {
	// ID is the interaction's id. It must be fresh: a change with a known id is not made again.
	ID Snowflake
	// Server is 0 in a DM.
	Server Snowflake
	// Channel is the parent channel for a thread or forum post.
	Channel Snowflake
	// Thread is 0 unless it came from a thread or forum post.
	Thread Snowflake
	// InPrivateThread is true where the bot cannot post until someone has mentioned it. Whether anyone has is not known.
	InPrivateThread bool
	Caller          Caller
	// Lacks names the permissions that the bot needs to post there, and does not have.
	Lacks []string
	// Invite gives the link that adds the bot to a server with those permissions.
	Invite func() string

	// Path and Args give a command. Front ends pass values on unchecked.
	Path string
	Args Args
	// Focus names the option being typed, in a call for autocomplete.
	Focus string
	// Button is the id of a pressed button, in place of Path and Args.
	Button string
	// Pressed is the card whose button was pressed, or opened the submitted form. A front end that edits no cards leaves it nil.
	Pressed *Card
	// Filled is nil unless a form was submitted. It holds every input, as typed.
	Filled Args
	// Names gives the display name of each user whom an option names.
	Names map[Snowflake]string
	// Download reads the file of the command's Upload option. It returns at most limit+1
	// bytes, so that the bot can tell a file that is too large. Its error is fit to show.
	Download func(ctx context.Context, limit int64) ([]byte, error)
}

// A Handler answers requests. It is safe for concurrent use, does not panic, and returns
// only once any change is on disk.
type Handler func(context.Context, Request) Reply
