package card

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/store"
)

// Outcome draws an outcome's card, without its buttons. It also gives the characters whom the card
// is about, the most urgent first.
func Outcome(o *audience.Outcome) (m command.Message, about []*audience.Character) {
	parts, lostCare := setAsideLostCare(o, slices.Collect(o.Parts))
	undid, isUndo := store.Find[store.Undid](o.Events)
	redid, isRedo := store.Find[store.Redid](o.Events)
	note, isNote := store.Find[store.Note](o.Events)
	switch {
	case isNote:
		m = Notice("👌 " + note.Text)
	case isUndo:
		m = undone(o, undid, parts)
	case isRedo:
		m = redone(o, redid, parts)
	case store.Has[store.TimePassed](o.Events), store.Has[store.CaughtUp](o.Events):
		m = campaignAdvance(o, parts)
	case o.ForCampaign:
		m = campaignNotice(o)
		parts = nil
	case len(parts) == 0:
		m = plainRoll(o)
	case len(parts) > 1:
		m = group(parts)
	case store.Has[store.TimePassed](parts[0].Events):
		m = loneAdvance(parts[0])
	case store.Has[rules.Foreseen](parts[0].Events):
		m = foreseen(parts[0])
		// The steps would be public, and this card is only a look ahead.
		parts = nil
	default:
		m = action(o, parts[0])
	}
	m.Content = join("\n", m.Content, lostCare)
	if set, ok := store.Find[store.PaceSet](o.Events); ok && (isUndo || isRedo) {
		m.Content += "\n" + paceSet(set.Pace).Content
	}
	if stopped, ok := store.Find[store.Stopped](o.Events); ok {
		m.Content += "\n" + stoppedEarly(stopped)
	}
	if o.Paused {
		m.Content += " The clock is paused; `/time run` starts it again."
	}
	markEntered(&m, o)
	for _, part := range worstFirst(parts) {
		// After a campaign's time has passed, only bleeding and sinking cannot wait for /status.
		sank := slices.ContainsFunc(part.Events, func(m rules.Moment) bool { return rules.Sinks(m.Event) })
		bled := part.After.LosingBlood() || part.Before.WoundBleeds()
		if !o.ForCampaign || bled || sank {
			about = append(about, part.After)
		}
	}
	return m, about
}

func worstFirst(parts []*audience.Part) []*audience.Part {
	return slices.SortedStableFunc(slices.Values(parts), func(a, b *audience.Part) int {
		return cmp.Or(cmp.Compare(a.After.Condition(), b.After.Condition()), cmp.Compare(a.After.MinutesToLive(), b.After.MinutesToLive()))
	})
}

// plainRoll is a roll for no character.
func plainRoll(o *audience.Outcome) command.Message {
	roll := o.Events[len(o.Events)-1].Event
	l, result, lines := rolls(o, o.Events, actionLine)
	m := l.card(result)
	m.Body = lines
	if e, ok := roll.(rules.Thrown); ok && e.Purpose == rules.ToRouse {
		awake := rules.Minutes(o.For.Campaign().Settings.AwakeMinutes)
		m.Title = "Rouse, for no character"
		m.Content += [...]string{
			nwod.DramaticFailure:    ": a patient would not wake, and would take 1 bashing.",
			nwod.Failure:            ": a patient would not wake. Another try is at −1.",
			nwod.Success:            ": a patient would come round for " + awake.String() + ", if their injuries permit.",
			nwod.ExceptionalSuccess: ": a patient would wake, and stay up until new damage lands.",
		}[e.Throw.Result]
	}
	return m
}
