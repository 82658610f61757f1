package store

import (
	"slices"
	"time"

	"bedside/rules/core"
)

// An Instant is a moment of real time, in Unix milliseconds.
type Instant int64

// InstantOf converts a time to an Instant.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Time converts an Instant to a time.
func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)) }

// A Pace is a clock that runs by itself: a Span of game time for Every interval of real time.
type Pace struct {
	Span  core.Minutes  `cbor:"1,keyasint"`
	Every time.Duration `cbor:"2,keyasint"`
	// Next is when the next tick falls due.
	Next Instant `cbor:"3,keyasint"`
	// Channel is where it posts, and By the GM who started it.
	Channel ChannelID `cbor:"4,keyasint"`
	By      Person    `cbor:"5,keyasint"`
	Hold    Hold      `cbor:"6,keyasint,omitzero"`
	// HostClockConfirmed is when a GM last confirmed that a long gap was real, and not a fault of the host's clock.
	HostClockConfirmed Instant `cbor:"7,keyasint,omitzero"`
}

// TickCommand is the command that the history gives for a tick's entry.
const TickCommand = "time run"

// A Hold is why a running clock stands still.
type Hold uint8

// The holds. Their numbers are stored.
const (
	NotHeld Hold = iota
	// The second release stored this number for a clock that waited for bleeders. Such a clock now runs.
	_
	// HeldAfterGap waits for a GM to make up or skip a gap so long that the host's clock may be wrong.
	HeldAfterGap
)

// A gap in a clock's ticks is made up without asking a GM unless it is past both of these limits.
const (
	mostTicksWithoutGM  = 30
	longestGapWithoutGM = 24 * time.Hour
)

// Running reports whether the clock has been set to run. It may be on hold.
func (p Pace) Running() bool { return p.Every > 0 }

func (p Pace) scheduled() bool { return p.Running() && p.Hold != HeldAfterGap }

// sameSchedule reports whether two paces pass the same time as often, and post in the same channel.
func (p Pace) sameSchedule(other Pace) bool {
	return p.Span == other.Span && p.Every == other.Every && p.Channel == other.Channel
}

// TicksDue counts the ticks that have fallen due by some time.
func (p Pace) TicksDue(now Instant) int64 {
	if !p.Running() || now < p.Next {
		return 0
	}
	return int64(now-p.Next)/p.Every.Milliseconds() + 1
}

// SpanDue is the game time of the ticks that are due, up to the most that one advance may pass.
func (p Pace) SpanDue(now Instant) core.Minutes {
	return min(core.Minutes(p.TicksDue(now))*p.Span, core.MaxAdvance)
}

// GapNeedsGM reports whether so many ticks have been missed that a GM must decide whether to make them up.
func (p Pace) GapNeedsGM(now Instant) bool {
	p.Next = max(p.Next, p.HostClockConfirmed)
	return p.TicksDue(now) > mostTicksWithoutGM && int64(now-p.Next) > longestGapWithoutGM.Milliseconds()
}

// ScheduledTooFarAhead reports whether the next tick is over a day later than it could rightly be. That happens if it was
// set while the host's clock was ahead.
func (p Pace) ScheduledTooFarAhead(now Instant) bool {
	return p.scheduled() && int64(p.Next-now) > (p.Every+longestGapWithoutGM).Milliseconds()
}

// AfterDueTicks gives the pace with its next tick moved past those that are due, by whole intervals.
func (p Pace) AfterDueTicks(now Instant) Pace {
	p.Next += Instant(p.TicksDue(now) * p.Every.Milliseconds())
	return p
}

// ResumeAt makes a pace that an undo or a redo puts back run from now, with no missed ticks to make up.
func (o *Outcome) ResumeAt(now Instant) {
	for i, moment := range o.Events {
		if set, ok := moment.Event.(PaceSet); ok {
			set.Pace = set.Pace.AfterDueTicks(now)
			set.Pace.Hold = NotHeld
			o.Events[i].Event = set
		}
	}
}

// SetPace changes a campaign's pace with no entry in its history.
func (tx *Tx) SetPace(campaign *Campaign, pace Pace) {
	was := campaign.Pace
	campaign.Pace = pace
	tx.saveCampaign(was, campaign)
}

// An Address names a campaign among those of all servers.
type Address struct {
	Server   ServerID
	Campaign CampaignID
}

// A DueTick is a row of the index of running clocks.
type DueTick struct {
	At Instant
	Address
}

// tickRows prefixes the index of running clocks. It is under server 0, so one seek finds the next tick of all servers.
var tickRows = slices.Clip(append(idBytes(ServerID(0)), byte(tickRow)))

func (t DueTick) key() []byte { return appendIDs(tickRows, uint64(t.At), t.Server, t.Campaign) }

// reschedule updates the index of running clocks for a change of pace.
func (tx *Tx) reschedule(campaign CampaignID, was, now Pace) {
	if was == now {
		return
	}
	if was.scheduled() {
		tx.delete(indexBucket, DueTick{was.Next, Address{tx.server, campaign}}.key())
	}
	if now.scheduled() {
		tx.putBytes(indexBucket, DueTick{now.Next, Address{tx.server, campaign}}.key(), nil)
		tx.scheduled = true
	}
}

// NextTicks lists all servers' ticks that come after the given one, soonest first. The zero value comes before all.
func (s *Store) NextTicks(after DueTick, most int) (ticks []DueTick, err error) {
	err = s.View(0, func(v *View) error {
		for key := range v.rowsFrom(indexBucket, tickRows, append(after.key(), 0)) {
			ids := key[len(tickRows):]
			ticks = append(ticks, DueTick{Instant(firstID(ids)), Address{ServerID(firstID(ids[idSize:])), CampaignID(lastID(ids))}})
			if len(ticks) == most {
				break
			}
		}
		return nil
	})
	return ticks, err
}

// Scheduled receives a value after a commit has set some clock's next tick.
func (s *Store) Scheduled() <-chan struct{} { return s.scheduled }
