package card

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/store"
)

// Outcome draws an outcome's card, without its buttons. It also gives the one character whom the
// card is about, or nil.
func Outcome(o *audience.Outcome) (m command.Message, patient *audience.Character) {
	parts := slices.Collect(o.Parts)
	if len(parts) == 1 && !o.ForCampaign {
		patient = parts[0].After
	}
	undid, isUndo := store.Find[store.Undid](o.Events)
	switch {
	case isUndo:
		m = undone(o, undid, parts)
	case store.Has[store.TimePassed](o.Events):
		m = campaignAdvance(o, parts)
	case o.ForCampaign:
		m = campaignNotice(o)
	case patient == nil:
		m = plainRoll(o)
	case store.Has[store.TimePassed](parts[0].Events):
		m = loneAdvance(parts[0])
	default:
		m = action(o, parts[0])
	}
	markEntered(&m, o)
	return m, patient
}

// plainRoll is a roll for no character.
func plainRoll(o *audience.Outcome) command.Message {
	roll := o.Events[len(o.Events)-1].Event
	l, result := resultOf(roll)
	m := l.card("**" + result + "**")
	m.Body = rolledBy(o.Healers) + working(roll, inBold)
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

func rolledBy(healers []string) string {
	if len(healers) == 0 {
		return ""
	}
	return Bold(healers[0]) + ": "
}
