package card

import (
	"fmt"
	"slices"
	"time"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
)

// paceWords is a pace, such as "1 day every 12 hours".
func paceWords(p store.Pace) string {
	minutes := core.Minutes(p.Every / time.Minute)
	seconds := int(p.Every % time.Minute / time.Second)
	period := join(" ", when(minutes > 0, minutes.String()), when(seconds > 0, Count(seconds, "second")))
	return fmt.Sprintf("%v every %s", p.Span, period)
}

// timestamp is drawn by the reader's client, as "in 3 hours".
func timestamp(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func paceNews(p store.Pace) string {
	if !p.Running() {
		return "⏸️ The clock is paused. `/time run` starts it again."
	}
	return fmt.Sprintf("▶️ The clock runs at %s, with its news in %s. Next tick: %s. `/time pause` stops it.", paceWords(p), MentionChannel(p.Channel), timestamp(p.Next.Time()))
}

// Pace says how a campaign's clock runs, and is "" if it doesn't.
func Pace(to *audience.Audience, now store.Instant) string {
	p := to.Campaign().Pace
	if !p.Running() {
		return ""
	}
	runs := "It runs at " + paceWords(p) + "."
	if p.Hold == store.HeldAfterGap {
		return lines(runs, Waiting(p, now))
	}
	return lines(runs+" Next tick: "+timestamp(p.Next.Time())+".", SittingOut(to))
}

// SittingOut names those whom ticks skip because they are bleeding, and is "" if the audience may know of none.
func SittingOut(to *audience.Audience) string {
	bleeding := slices.Collect(to.ListedOn(store.NoScene, (*store.Summary).LosingBlood))
	return aboutListed(to, bleeding, "🩸 The clock goes on without those who are bleeding: %s. Only a GM moves their time, with **Next minute** or `/time advance`.")
}

// Waiting says that a running clock stands still after a long gap.
func Waiting(p store.Pace, now store.Instant) string {
	return fmt.Sprintf("⏸️ The clock is waiting for a GM. It missed %s, either because Bedside was off or because its host's clock is wrong. Making that up would pass %v.",
		Count(int(p.TicksDue(now)), "tick"), p.SpanDue(now))
}

// Tick is a tick's timeline, which pings the players whose characters have urgent news.
func Tick(o *audience.Outcome) command.Message {
	var parts []*audience.Part
	var players []store.UserID
	for part := range o.Parts {
		if len(part.Events) > 0 {
			parts = append(parts, part)
		}
		if !part.After.NotifyOff && worthAPing(part) {
			players = append(players, part.After.Player.User)
		}
	}
	parts = inOrderOfName(parts)
	notes := note(parts, lostCareNews)
	m := advance(howMuchPasses(o, parts), o, withoutAsides(o, parts), width(notes+Pinging(command.Message{}, players...).Content))
	m.Content = lines(m.Content, notes)
	return Pinging(m, players...)
}

// worthAPing reports a character who woke, died, or fell into a coma or an infection.
func worthAPing(part *audience.Part) bool {
	woke := part.Before.Condition() <= rules.Unconscious && part.After.Condition() > rules.Unconscious
	fellIll := slices.ContainsFunc(eventsOf[sohl.CourseBegan](part.Events), func(e sohl.CourseBegan) bool { return e.Ailment != sohl.OfExtendedShock })
	return woke || fellIll || store.Has[core.Died](part.Events)
}

// Pinging has a message notify some users, once each. The mentions come first, so that
// cutting the content to fit cannot lose one.
func Pinging(m command.Message, users ...store.UserID) command.Message {
	const most = 60
	var mentions string
	for _, user := range users {
		if id := command.Snowflake(user); id != 0 && len(m.Pings) < most && !slices.Contains(m.Pings, id) {
			m.Pings = append(m.Pings, id)
			mentions += fmt.Sprintf("<@%d> ", id)
		}
	}
	m.Content = mentions + m.Content
	return m
}
