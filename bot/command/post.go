package command

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// A Poster is a front end's way to speak when nobody has asked. It is safe for concurrent use.
// Any error but those below is worth another try.
type Poster interface {
	// Reaches reports whether a server is this front end's, and not another's in the same database.
	Reaches(server Snowflake) bool
	// Post gives the new message's id. The same nonce soon afterwards gives the same message.
	Post(ctx context.Context, channel, nonce Snowflake, m Message) (Snowflake, error)
	Edit(ctx context.Context, channel, message Snowflake, m Message) error
	Pin(ctx context.Context, channel, message Snowflake) error
	Delete(ctx context.Context, channel, message Snowflake) error
}

// The errors of a [Poster] after which the same call would fail again.
var (
	// ErrShut is a channel that is gone or locked, or in which the bot lacks a permission.
	ErrShut = errors.New("the bot may not post there")
	// ErrDeleted is a message that someone has deleted.
	ErrDeleted = errors.New("the message is gone")
	// ErrRejected is anything else, such as an edit in an archived thread, or a pin where they are full.
	ErrRejected = errors.New("the call was refused")
)

// Later is the error of a [Poster] that is being rate limited.
type Later struct{ After time.Duration }

func (l Later) Error() string { return fmt.Sprintf("rate limited for %v", l.After) }
