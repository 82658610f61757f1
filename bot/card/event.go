package card

import (
	"cmp"
	"fmt"
	"strconv"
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
	w := nwodWording(event, s)
	if w.line == "" {
		w = sohlWording(event, s)
	}
	if w.line == "" {
		w = commonWording(event, part, s)
	}
	return w
}

// commonWording words the events that every table has, whichever game it plays.
func commonWording(event core.Event, part *audience.Part, s style) wording {
	switch e := event.(type) {
	case rules.Became:
		return wording{line: "Now " + conditions[e.Condition].word}
	case core.Died:
		return wording{line: deaths[e.Cause].line, inHeadline: true}
	case core.ReturnedToPresent:
		return wording{line: fmt.Sprintf("Was %v ahead of the clock, and is now back in the present", e.Ahead)}
	case core.CareEnded:
		return wording{line: "Care ends"}
	case store.CarerLost:
		return wording{line: fmt.Sprintf("%s ends, for want of its carer", careName(e))}
	case nwod.InjuriesRuled:
		return ruling("Waking is %v", e.Injuries)
	case rules.WakeRuled:
		if e.In > 0 {
			return ruling("Wakes in %v", e.In)
		}
		return ruling("Woken")
	case rules.PutUnder:
		if e.For > 0 {
			return ruling("Put under for %v", e.For)
		}
		return ruling("Put under")
	case rules.Revived:
		return ruling("Revived")
	case store.Added:
		return wording{line: join(" with ", "Added", sheetChanges(&audience.Character{}, part.After)), inHeadline: true}
	case store.Edited:
		edited := join(" with ", "Edited", sheetChanges(part.Before, part.After))
		return wording{line: join(". ", edited, identityChanges(part, s)), inHeadline: true}
	case store.Removed:
		return wording{line: "Removed"}
	case store.Moved:
		if e.To == 0 {
			return wording{line: "Left the scene"}
		}
		return wording{line: fmt.Sprintf("Joined the scene in %s", s.channel(e.To))}
	case store.SceneOpened:
		return wording{line: fmt.Sprintf("Opened a scene in %s", s.channel(e.Channel))}
	case store.SceneEnded:
		return wording{line: fmt.Sprintf("Ended the scene in %s", s.channel(e.Channel))}
	case store.TimePassed:
		return wording{line: fmt.Sprintf("%v passed", e.Span)}
	case store.Stopped:
		return wording{line: "Stopped early"}
	case store.CaughtUp:
		return wording{line: "Caught up with the clock"}
	case store.SpanRolled:
		if s.showsSums() {
			return wording{line: "🎲 " + spanDice(e)}
		}
		return wording{line: spanDice(e)}
	case store.Note:
		return wording{line: s.text(e.Text)}
	}
	return wording{}
}

func ruling(format string, values ...any) wording {
	return wording{line: "Ruling: " + fmt.Sprintf(format, values...)}
}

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
func spanDice(e store.SpanRolled) string {
	var rolls []string
	for _, roll := range e.Rolls {
		dice := fmt.Sprintf("%d%v", len(roll.Faces), roll.Die)
		if roll.Plus != 0 {
			dice += fmt.Sprintf("%+d", roll.Plus)
		}
		unit := cmp.Or(spanUnits[roll.Unit], "× "+roll.Unit.String())
		rolls = append(rolls, fmt.Sprintf("%s %s: %s", dice, unit, strings.Join(each(roll.Faces, strconv.Itoa), " ")))
	}
	return strings.Join(rolls, " · ")
}

// editNews tells as much of an edit as the audience may know, and any change of condition that it brought.
func editNews(who subject, part *audience.Part) string {
	was, now := part.Before, part.After
	// Players see only a played character's sheet, so a handover would read as a change to all of it.
	traits := when(was.Played() == now.Played(), sheetChanges(was, now))
	_, healthIsOnSheet := now.Sheet.Given(nwod.Health)
	boxes := when(!healthIsOnSheet && was.Track.Boxes != now.Track.Boxes, fmt.Sprintf("Health %d → %d", was.Track.Boxes, now.Track.Boxes))
	edited := join(": ", who.says("%s {has|have} been edited"), join(", ", traits, boxes))
	news := join(". ", edited, identityChanges(part, onActionCard)) + "."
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

func sheetChanges(was, now *audience.Character) string {
	var changes []string
	for _, trait := range rules.Traits {
		old, had := was.Sheet.Given(trait)
		value, has := now.Sheet.Given(trait)
		switch {
		case has && (!had || value != old):
			changes = append(changes, join(" ", trait.String(), when(had, strconv.Itoa(old)+" →"), strconv.Itoa(value)))
		case had && !has && was.Played() == now.Played() && (trait != nwod.Health || was.Track == now.Track):
			changes = append(changes, fmt.Sprintf("%v %d off the sheet", trait, old))
		}
	}
	if now.Sheet.Kind != was.Sheet.Kind {
		changes = append(changes, join(" ", "kind", when(was.ID != 0, nwod.KindOf(&was.Sheet).String()+" →"), nwod.KindOf(&now.Sheet).String()))
	} else if now.Sheet.NotMortal != was.Sheet.NotMortal {
		changes = append(changes, "mortal "+strconv.FormatBool(!now.Sheet.NotMortal))
	}
	if now.Weariness != was.Weariness {
		changes = append(changes, join(" ", "weariness", when(was.ID != 0, strconv.Itoa(was.Weariness)+" →"), strconv.Itoa(now.Weariness)))
	}
	return strings.Join(changes, ", ")
}

// identityChanges tells an edit's changes to everything but the sheet.
func identityChanges(part *audience.Part, s style) string {
	was, now := part.Before, part.After
	// A hidden character's name is marked as hidden, so the names are compared with the same marks on both.
	renamed := audience.Label(was.Name, now.Hidden) != audience.Label(now.Name, was.Hidden)
	return join(". ",
		when(renamed, fmt.Sprintf("Renamed from %s", s.text(was.Name))),
		when(now.Player != was.Player, "Given to another player"),
		when(now.NotifyOff != was.NotifyOff, fmt.Sprintf("Notify %t", !now.NotifyOff)),
		when(now.Hidden && !was.Hidden, "Hidden"),
		when(was.Hidden && !now.Hidden, "Revealed"),
	)
}
