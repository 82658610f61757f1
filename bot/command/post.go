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
	// Post gives the new message's id. For a few minutes the same nonce gives the same message, unchanged.
	// It reopens a thread that has gone idle, as do the calls below where the bot may.
	Post(ctx context.Context, channel, nonce Snowflake, m Message) (Snowflake, error)
	Edit(ctx context.Context, channel, message Snowflake, m Message) error
	Pin(ctx context.Context, channel, message Snowflake) error
	Delete(ctx context.Context, channel, message Snowflake) error
}

// The errors of a [Poster] after which the same call would fail again.
var (
	// ErrForbidden is a channel that is gone or locked, or in which the bot lacks a permission.
	ErrForbidden = errors.New("the bot may not post there")
	// ErrIdle is an idle thread that the bot may not reopen. A post would reopen it, so Post never returns this.
	ErrIdle = errors.New("the thread is idle")
	// ErrDeleted is a message that someone has deleted.
	ErrDeleted = errors.New("the message is gone")
	// ErrRejected is anything else, such as a post that AutoMod stops, or a pin where they are full.
	ErrRejected = errors.New("the call was refused")
)

// RateLimited is the error of a [Poster] that must wait before it makes the same call again.
type RateLimited struct{ After time.Duration }

func (r RateLimited) Error() string { return fmt.Sprintf("rate limited for %v", r.After) }
