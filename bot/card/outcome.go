package card

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// Outcome draws an outcome's card, without its buttons. It also gives the characters who get buttons
// for their next steps, the party first.
func Outcome(o *audience.Outcome) (m command.Message, about []*audience.Character) {
	all := inOrderOfName(slices.Collect(o.Parts))
	parts := withoutAsides(o, all)
	// A healer who was given a trait for the roll has a part too, and the working shows all there is to it.
	if len(o.Healers) > 0 && o.Kind == store.Action {
		parts = slices.DeleteFunc(parts, func(p *audience.Part) bool { return store.Has[store.Edited](p.Events) })
	}
	scenes := sentences(sceneNews(o), note(all, moveNews))
	if !o.ForCampaign && o.Kind != store.SceneChange {
		scenes = sentences(scenes, Elsewhere(o.MadeIn, charactersOf(parts)...))
	}
	notes := lines(scenes, notesOn(o, all))
	reserved := width(notes + enteredNote(o))
	switch o.Kind {
	case store.Action:
		m = action(o, parts, reserved)
	case store.PlainRoll:
		m = plainRoll(o)
	case store.Foresight:
		m = foreseen(parts[0])
		// Buttons for the patient would act in public, and this card is only a private look ahead.
		parts = nil
	case store.LoneAdvance, store.CampaignAdvance, store.CatchingUp:
		m = advance(howMuchPasses(o, parts), o, parts, reserved)
	case store.CampaignChange:
		_, notice := campaignWording(o.Events[0].Event, o)
		m = Notice(notice)
		parts = nil
	case store.SceneChange:
		parts = slices.DeleteFunc(parts, func(p *audience.Part) bool { return !store.Has[store.TimePassed](p.Events) || len(p.Events) == 1 })
		notes = notesOn(o, all)
		m = Notice("🎬 " + sentences(scenes, note(all, leavingNews), note(all, stillBleeding)))
		if len(parts) > 0 {
			m = advance(m.Content, o, parts, width(notes))
		}
	case store.Undoing, store.Redoing:
		m = reversal(o, parts)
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
	for _, crowd := range crowdsOf(charactersOf(worstFirst(slices.DeleteFunc(parts, isCalm)))) {
		// A crowd's buttons are on its blow's card and on /status, and do not come again with each minute.
		if len(crowd) == 1 || !o.ForCampaign {
			about = append(about, crowd...)
		}
	}
	return m, about
}

// notesOn gives the lines that follow an outcome's headline.
func notesOn(o *audience.Outcome, parts []*audience.Part) string {
	notes := note(parts, lostCareNews)
	if set, ok := store.Find[store.PaceSet](o.Events); ok && o.Kind != store.CampaignChange {
		notes = lines(notes, paceNews(set.Pace))
	}
	if stopped, ok := store.Find[store.Stopped](o.Events); ok {
		notes = lines(notes, stoppedEarly(stopped, parts))
	}
	return sentences(notes, when(o.Paused, "The clock is paused; `/time run` starts it again."))
}

// plainRoll is the card of a roll for no character.
func plainRoll(o *audience.Outcome) command.Message {
	w := actionWording(o, o.Events, nil)
	news := strong(w.result.name)
	if roll := leadersThrow(o.Events); roll.Purpose == nwod.ToRouse {
		news += ": " + rouseOfNobody(roll.Throw.Result, o.For.Campaign().Settings)
	}
	return w.result.card(news, w.line)
}

// withoutAsides takes from the parts the moves between scenes and the loss of carers, which a card tells in its notes.
// One to whom nothing else happened is left out, so that the card is about those whom the command named.
func withoutAsides(o *audience.Outcome, all []*audience.Part) (parts []*audience.Part) {
	isAside := func(m rules.Moment) bool {
		switch m.Event.(type) {
		case store.Moved, store.CarerLost:
			return true
		}
		return false
	}
	for _, part := range all {
		// Asides come only at either end, so a long story need not be copied.
		story := part.Events
		for len(story) > 0 && isAside(story[0]) {
			story = story[1:]
		}
		for len(story) > 0 && isAside(story[len(story)-1]) {
			story = story[:len(story)-1]
		}
		listedAnyway := store.Has[store.Undid](o.Events) || o.ForCampaign && part.After.LosingBlood()
		if len(story) > 0 || len(part.Events) == 0 || listedAnyway {
			parts = append(parts, &audience.Part{Before: part.Before, After: part.After, Events: story})
		}
	}
	return parts
}

// enteredNote is the footer of a card whose dice, or the first of them, a person rolled and typed in.
func enteredNote(o *audience.Outcome) string {
	entered := cmp.Or(when(o.PartlyEntered, "First dice entered by hand, and the rest rolled"), when(o.Entered, "Dice entered by hand"))
	return join(" · ", entered, when(o.OneNumber != 0, "Read as a d100 and a d10. If they were tens and units, undo and enter one number: "+signed(o.OneNumber)))
}
