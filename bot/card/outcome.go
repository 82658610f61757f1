package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// Outcome draws an outcome's card, without its buttons. It also gives the characters who get buttons
// for their next steps, the party first.
func Outcome(o *audience.Outcome) (m command.Message, about []*audience.Character) {
	parts, lostCare := setAsideLostCare(o, inOrderOfName(slices.Collect(o.Parts)))
	parts, moves := setAsideMoves(parts)
	// A healer who was given a trait for the roll has a part too, and the working shows all there is to it.
	if len(o.Healers) > 0 && o.Kind == store.Action {
		parts = slices.DeleteFunc(parts, func(p *audience.Part) bool { return store.Has[store.Edited](p.Events) })
	}
	scenes := sentences(sceneNews(o), moves)
	if !o.ForCampaign && o.Kind != store.SceneChange {
		scenes = sentences(scenes, Elsewhere(o.MadeIn, charactersOf(parts)...))
	}
	notes := lines(scenes, notesOn(o, lostCare))
	reserved := width(notes + enteredNote(o))
	switch o.Kind {
	case store.Action:
		if len(parts) == 1 {
			m = action(o, parts[0])
		} else {
			m = group(parts, reserved)
		}
	case store.PlainRoll:
		m = plainRoll(o)
	case store.Foresight:
		m = foreseen(parts[0])
		// Buttons for the patient would act in public, and this card is only a private look ahead.
		parts = nil
	case store.LoneAdvance:
		if len(parts) == 1 {
			m = loneAdvance(parts[0], reserved)
		} else {
			m = campaignAdvance(o, parts, reserved)
		}
	case store.CampaignAdvance, store.CatchingUp:
		m = campaignAdvance(o, parts, reserved)
	case store.CampaignChange:
		m = campaignNotice(o)
		parts = nil
	case store.SceneChange:
		parts = slices.DeleteFunc(parts, func(p *audience.Part) bool { return !store.Has[store.TimePassed](p.Events) || len(p.Events) == 1 })
		notes = notesOn(o, lostCare)
		m = Notice("🎬 " + sentences(scenes, leaving(o)))
		if len(parts) > 0 {
			m = advanceOfSeveral(m.Content, o, parts, width(notes))
		}
	case store.Undoing:
		undid, _ := store.Find[store.Undid](o.Events)
		m = undone(o, undid, parts)
	case store.Redoing:
		redid, _ := store.Find[store.Redid](o.Events)
		m = redone(o, redid, parts)
	case store.NoChange:
		m = Notice("👌 That is how things already stand, so nothing changed and there is nothing to undo.")
	default:
		panic("/" + o.Command + " did not say what kind of outcome it has")
	}
	m.Content = lines(m.Content, notes)
	m.Footer = join(" · ", m.Footer, enteredNote(o))
	// After a timeline's time has passed, only those who bled, or sank into a coma or Extended Shock, are urgent.
	isCalm := func(p *audience.Part) bool {
		sank := slices.ContainsFunc(p.Events, func(m rules.Moment) bool { return sohl.Sinks(m.Event) })
		return o.ForCampaign && !sank && !p.After.LosingBlood() && !p.Before.WoundBleeds()
	}
	for _, crowd := range alike(slices.DeleteFunc(parts, isCalm)) {
		// A crowd's buttons are on its blow's card and on /status, and do not come again with each minute.
		if len(crowd) == 1 || !o.ForCampaign {
			about = append(about, charactersOf(crowd)...)
		}
	}
	return m, about
}

// notesOn gives the lines that follow an outcome's headline.
func notesOn(o *audience.Outcome, lostCare string) string {
	notes := lostCare
	if set, ok := store.Find[store.PaceSet](o.Events); ok && o.Kind != store.CampaignChange {
		notes = lines(notes, paceNews(set.Pace))
	}
	if stopped, ok := store.Find[store.Stopped](o.Events); ok {
		notes = lines(notes, stoppedEarly(stopped, o.Parts))
	}
	return sentences(notes, when(o.Paused, "The clock is paused; `/time run` starts it again."))
}

// plainRoll is the card of a roll for no character.
func plainRoll(o *audience.Outcome) command.Message {
	w := actionWording(o, o.Events, nil)
	m := w.result.card(onActionCard.result(w.result))
	if roll := leadersThrow(o.Events); roll.Purpose == nwod.ToRouse {
		m = w.result.card(rouseOfNobody(roll.Throw.Result, o.For.Campaign().Settings))
	}
	m.Body = w.line
	return m
}

// An eventKey is a type of event that can be the key of a map.
type eventKey interface {
	core.Event
	comparable
}

// setAside takes one type of event out of some parts. It gives each distinct event, and the names of those whom it befell.
// A part that had no other event is dropped, unless it is listed anyway.
func setAside[Event eventKey](all []*audience.Part, listedAnyway func(*audience.Part) bool) (parts []*audience.Part, events []Event, who map[Event][]string) {
	who = map[Event][]string{}
	for _, part := range all {
		if !store.Has[Event](part.Events) {
			parts = append(parts, part)
			continue
		}
		rest := *part
		rest.Events = nil
		for _, m := range part.Events {
			event, is := m.Event.(Event)
			if !is {
				rest.Events = append(rest.Events, m)
				continue
			}
			if who[event] == nil {
				events = append(events, event)
			}
			who[event] = append(who[event], part.After.Name)
		}
		if len(rest.Events) > 0 || listedAnyway(part) {
			parts = append(parts, &rest)
		}
	}
	return parts, events, who
}

// enteredNote is the footer of a card whose dice, or the first of them, a person rolled and typed in.
func enteredNote(o *audience.Outcome) string {
	note := when(o.Entered, "Dice entered by hand")
	if o.PartlyEntered {
		note = "First dice entered by hand, and the rest rolled"
	}
	if o.OneNumber != 0 {
		return join(" · ", note, fmt.Sprintf("Read as a d100 and a d10. If they were tens and units, undo and enter one number: %d", o.OneNumber))
	}
	return note
}
