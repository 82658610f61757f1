package card

import (
	"cmp"
	"fmt"
	"strings"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// A wording is all that cards and history say of one event. Only its line is required.
type wording struct {
	// line tells the event. It starts with a capital letter and has no full stop.
	line string
	// result is that of the event's roll.
	result result
	// inHeadline leaves the line off an action's card, whose headline or state says the same.
	inHeadline bool
}

// A result is how well a roll went, such as "Marginal Success".
type result struct {
	look
	name      string
	succeeded bool
}

// wordingOf words any event but those of [campaignWording]. The part is nil for an event that is no character's.
func wordingOf(event core.Event, part *audience.Part, s style) wording {
	return cmp.Or(nwodWording(event, s), sohlWording(event, s), commonWording(event, part))
}

// commonWording words the events that every table has, whichever game it plays.
func commonWording(event core.Event, part *audience.Part) wording {
	switch e := event.(type) {
	case rules.Became:
		return wording{line: "Now " + conditions[e.Condition].word}
	case core.Died:
		return wording{line: deaths[e.Cause].line, inHeadline: true}
	case core.ReturnedToPresent:
		return told("Was %v ahead, and is now back in the present", e.Ahead)
	case core.CareEnded:
		return told("Care ends")
	case store.CarerLost:
		return told("%s ends, for want of its carer", careName(e))
	case nwod.InjuriesRuled:
		return ruling("Waking is %v", e.Injuries)
	case rules.WakeRuled:
		if e.In > 0 {
			return ruling("Wakes in %v", e.In)
		}
		return ruling("Woken")
	case rules.PutUnder:
		return ruling("Put under%s", when(e.For > 0, " for "+e.For.String()))
	case rules.Revived:
		return ruling("Revived")
	case store.Added:
		return wording{line: join(" with ", "Added", sheetChanges(&audience.Character{}, part.After)), inHeadline: true}
	case store.Edited:
		edited := join(" with ", "Edited", sheetChanges(part.Before, part.After))
		return wording{line: join(". ", edited, identityChanges(part)), inHeadline: true}
	case store.Removed:
		return told("Removed")
	case store.Moved:
		if e.To == 0 {
			return told("Left the scene")
		}
		return told("Joined the scene in %s", MentionChannel(e.To))
	case store.SceneOpened:
		return told("Opened a scene in %s", MentionChannel(e.Channel))
	case store.SceneEnded:
		return told("Ended the scene in %s", MentionChannel(e.Channel))
	case store.TimePassed:
		return told("%v passed", e.Span)
	case store.Stopped:
		return told("Stopped early")
	case store.CaughtUp:
		return told("Caught up with the clock")
	case store.SpanRolled:
		return told("🎲 %s", spanDice(e))
	case store.Undid:
		return told("Undid %s", cmp.Or(unaskedName(e.By, e.From, e.To), "/"+e.Command))
	case store.Redid:
		return told("Redid %s", cmp.Or(unaskedName(e.By, e.From, e.To), "/"+e.Command))
	case store.Note:
		return wording{line: Escape(e.Text)}
	}
	return wording{}
}

// told is the wording of an event that has only a line.
func told(format string, values ...any) wording { return wording{line: fmt.Sprintf(format, values...)} }

// unsaid is [told] for a line that an action's card leaves to its headline or its state.
func unsaid(format string, values ...any) wording {
	return wording{line: fmt.Sprintf(format, values...), inHeadline: true}
}

func ruling(format string, values ...any) wording { return told("Ruling: "+format, values...) }

var deaths = [...]struct{ headline, line string }{
	core.OfDamage:              {"%s {dies|die} of their wounds.", "Dies of their wounds"},
	core.OfBleedingOut:         {"%s {bleeds|bleed} to death.", "Bleeds to death"},
	core.OfShock:               {"%s {dies|die} of shock.", "Dies of shock"},
	core.OfFailedComa:          {"%s {dies|die} without waking.", "Dies without waking"},
	core.OfFailedExtendedShock: {"%s never {rallies, and dies|rally, and die}.", "Never rallies, and dies"},
	core.OfBloodLoss:           {"%s {dies|die} of blood loss.", "Dies of blood loss"},
	core.OfFailedInfection:     {"%s {dies|die} of the infection.", "Dies of the infection"},
	core.OfRuling:              {"%s {dies|die}, by the GM's ruling.", "Dies by the GM's ruling"},
}

var spanUnits = map[core.Minutes]string{1: "minutes", core.Hour: "hours", core.Day: "days", core.Week: "weeks"}

// spanDice gives the dice of a span of time, such as "2d6+1 minutes: 3 4".
func spanDice(e store.SpanRolled) (text string) {
	for _, roll := range e.Rolls {
		plus := when(roll.Plus != 0, fmt.Sprintf("%+d", roll.Plus))
		unit := cmp.Or(spanUnits[roll.Unit], "× "+roll.Unit.String())
		text = join(" · ", text, fmt.Sprintf("%d%v%s %s: %s", len(roll.Faces), roll.Die, plus, unit, strings.Join(each(roll.Faces, signed), " ")))
	}
	return text
}

// editNews tells as much of an edit as the audience may know, and any change of condition that it brought.
func editNews(who subject, part *audience.Part) string {
	was, now := part.Before, part.After
	// Players see only a played character's sheet, so a handover would read as a change to all of it.
	traits := when(was.Played() == now.Played(), sheetChanges(was, now))
	_, healthIsOnSheet := now.Sheet.Given(nwod.Health)
	boxes := when(!healthIsOnSheet && was.Track.Boxes != now.Track.Boxes, fmt.Sprintf("Health %d → %d", was.Track.Boxes, now.Track.Boxes))
	edited := join(": ", who.says("%s {has|have} been edited"), join(", ", traits, boxes))
	news := join(". ", edited, identityChanges(part)) + "."
	return sentences(news, healthStays(was, now), when(was.Condition() != now.Condition(), conditionNews(who, part)))
}

// healthStays explains a set Health that has not followed a change of Stamina, or is "".
func healthStays(was, now *audience.Character) string {
	set, isSet := now.Sheet.Given(nwod.Health)
	derived := now.Sheet.Without(nwod.Health)
	staminaChanged := now.Sheet.Has(nwod.Stamina) && now.Sheet.Value(nwod.Stamina) != was.Sheet.Value(nwod.Stamina)
	stayed := isSet && set == was.Sheet.Value(nwod.Health) && set != derived.Value(nwod.Health)
	return when(staminaChanged && stayed, fmt.Sprintf("Health was set by hand, and stays %d: `health:0` makes it follow Stamina.", set))
}

func sheetChanges(was, now *audience.Character) (text string) {
	for _, trait := range rules.Traits {
		old, had := was.Sheet.Given(trait)
		value, has := now.Sheet.Given(trait)
		switch {
		case has && (!had || value != old):
			text = join(", ", text, sentences(trait.String(), when(had, signed(old)+" →"), signed(value)))
		case had && !has && was.Played() == now.Played() && (trait != nwod.Health || was.Track == now.Track):
			text = join(", ", text, fmt.Sprintf("%v %d off the sheet", trait, old))
		}
	}
	// One who has just been added had no kind or weariness before.
	from := func(old any) string { return when(was.ID != 0, fmt.Sprint(old, " → ")) }
	wasKind, kind := nwod.KindOf(&was.Sheet), nwod.KindOf(&now.Sheet)
	return join(", ", text,
		when(kind != wasKind, "kind "+from(wasKind)+kind.String()),
		when(now.Weariness != was.Weariness, "weariness "+from(was.Weariness)+signed(now.Weariness)))
}

// identityChanges tells an edit's changes to everything but the sheet.
func identityChanges(part *audience.Part) string {
	was, now := part.Before, part.After
	// A hidden character's name is marked as hidden, so the names are compared with the same marks on both.
	renamed := audience.Label(was.Name, now.Hidden) != audience.Label(now.Name, was.Hidden)
	return join(". ",
		when(renamed, "Renamed from "+Escape(was.Name)),
		when(now.Player != was.Player, "Given to another player"),
		when(now.NotifyOff != was.NotifyOff, fmt.Sprintf("Notify %t", !now.NotifyOff)),
		when(now.Hidden && !was.Hidden, "Hidden"),
		when(was.Hidden && !now.Hidden, "Revealed"),
	)
}

// eventsOf gives those events that are of one type.
func eventsOf[Event core.Event](events store.Events) (all []Event) {
	for _, m := range events {
		if e, ok := m.Event.(Event); ok {
			all = append(all, e)
		}
	}
	return all
}
