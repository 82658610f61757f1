package bot_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

// A formUse is a button that opens a form, and values for it that change something.
type formUse struct {
	// toOpen is the right to see the form, and toSend the right to have it carried out.
	toOpen, toSend right
	card           func(party) bottest.Reply
	// values are separated by commas.
	values string
}

const (
	aBlow  = "amount:1,type:lethal"
	aWound = "location:calf,aspect:blunt,impact:1"
)

var (
	triedOnce = slices.Concat(stabilised, []string{"/ruling attempts character:Pat count:1"})
	struck    = "/wound add character:Pat location:calf aspect:blunt impact:1"
)

var formRights = map[string][]formUse{
	"Rouse":          {{anyone, anyone, askingANumber(stabilised), "pool:5"}},
	"Stabilize":      {{anyone, anyone, askingANumber(bleeding), "pool:5"}},
	"With Willpower": {{anyone, anyone, askingANumber(bleeding), "pool:5"}},
	"First aid":      {{anyone, anyone, bruisedWithNoMedicine, "pool:5"}},
	"Staunch":        {{anyone, anyone, statusAfter(gashed), "physician:55"}},
	"Treat":          {{anyone, anyone, statusAfter(cut), "physician:55"}},
	"Nurse":          {{anyone, anyone, askingANumber(inComa), "physician:55"}},

	"World of Darkness": {{anyone, anyone, whichGame, "name:Ida,stamina:2"}},
	"Heroic Lands":      {{anyone, anyone, whichGame, "name:Ida,shock:45"}},

	"Damage": {
		{ownerOrGM, ownerOrGM, statusAfter(hurt), aBlow},
		{ownerOrGM, ownerOrGM, typedByGM(hurt[0]), aBlow},
		{gmOnly, gmOnly, func(p party) bottest.Reply {
			return p.after(guard).gm.Does("/damage character:Pat, Guard amount:1 type:lethal")
		}, aBlow},
		{anyone, ownerOrGM, typedByGM("/status"), "character:Pat," + aBlow},
	},
	"Wound": {
		{ownerOrGM, ownerOrGM, statusAfter(cut), aWound},
		{ownerOrGM, ownerOrGM, typedByGM(struck), aWound},
		{anyone, ownerOrGM, typedByGM("/status"), "character:Pat," + aWound},
	},
	"Hit another": {{anyone, ownerOrGM, typedByGM(hurt[0]), "character:Pat," + aBlow}},
	"Heal":        {{ownerOrGM, ownerOrGM, statusAfter(hurt), "amount:1"}},
	"Edit":        {{ownerOrGM, ownerOrGM, editing("stamina:2"), "medicine:4"}, {ownerOrGM, ownerOrGM, editing("shock:45"), "physician:40"}},
	"Re-Test":     {{ownerOrGM, ownerOrGM, stunnedWithNoShock, "shock:45"}},

	"Pass time":        {{gmOnly, gmOnly, typedByGM("/status"), "span:1h"}},
	"Run the clock":    {{gmOnly, gmOnly, campaignAfter(nil), "span:1d,every:24h"}},
	"Settings":         {{gmOnly, gmOnly, campaignAfter(nil), "awake-minutes:7"}},
	"Track":            {{gmOnly, gmOnly, correctAfter(hurt), "lethal:1"}},
	"Injuries":         {{gmOnly, gmOnly, correctAfter(stabilised), "waking:easy"}},
	"Attempts":         {{gmOnly, gmOnly, correctAfter(triedOnce), "count:3"}},
	"Come round later": {{gmOnly, gmOnly, correctAfter(stabilised), "in:2h"}},
	"Unconscious":      {{gmOnly, gmOnly, correctAfter(hurt), "for:2h"}},
	"Intensive care":   {{gmOnly, gmOnly, correctAfter(hurt), "pool:5"}},
	"Shock":            {{gmOnly, gmOnly, correctAfter(cut), "state:stunned"}},
	"Start a coma":     {{gmOnly, gmOnly, func(p party) bottest.Reply { return p.gm.Type("/coma-advance") }, "character:Aldric,location:skull,injury-level:3,healing-base:12"}},
	"Start coma":       {{gmOnly, gmOnly, correctAfter(cut), "location:skull,injury-level:3"}},
	"Coma":             {{gmOnly, gmOnly, correctAfter(inComa), "care:10"}},
	"Wounds":           {{gmOnly, gmOnly, correctAfter(cut), "hr:4"}},
	"Infection":        {{gmOnly, gmOnly, correctAfter(cut), "hr:4"}},
	"Blood":            {{gmOnly, gmOnly, correctAfter(cut), "lost:1"}},
}

func whichGame(p party) bottest.Reply { return p.gm.Presses(p.gm.Does("/help"), "New character") }

// withOnly replaces Pat with one who has just some traits.
func (p party) withOnly(traits string) party {
	p.owner.Does("/character remove character:Pat")
	p.owner.Does("/character add name:Pat %s", traits)
	return p
}

func editing(traits string) func(party) bottest.Reply {
	return func(p party) bottest.Reply { return p.withOnly(traits).gm.Does("/status character:Pat") }
}

func stunnedWithNoShock(p party) bottest.Reply {
	return statusAfter([]string{"/shock set character:Pat state:stunned"})(p.withOnly("healing-base:12"))
}

func bruisedWithNoMedicine(p party) bottest.Reply {
	return statusAfter(bruised)(p.withOnly("stamina:2"))
}

// opens presses a form's button, and picks Pat's wound if it is asked for.
func opens(seat bottest.Seat, card bottest.Reply, label string) bottest.Reply {
	reply := seat.Presses(card, label)
	if strings.Contains(reply.Raw(), "[left thigh]") {
		return seat.Presses(reply, "left thigh")
	}
	return reply
}

// refusesToSend checks that a form is refused in private, and changes nothing in the campaign.
func (u formUse) refusesToSend(t *testing.T, seat bottest.Seat, form bottest.Reply) bottest.Reply {
	t.Helper()
	before := seat.Campaign()
	reply := seat.Fills(form, strings.Split(u.values, ",")...)
	if reply.Verdict != command.Refused || len(reply.ForPlayers().Messages) > 0 || !reflect.DeepEqual(before, seat.Campaign()) {
		t.Fatalf("the form should be refused in private and change nothing, but was %s:\n%s", reply.Verdict, reply.Text())
	}
	return reply
}

func TestWhoMayOpenAndSendEachForm(t *testing.T) {
	t.Parallel()
	for _, label := range slices.Sorted(maps.Keys(formRights)) {
		for _, u := range formRights[label] {
			forEachStanding(t, label, func(t *testing.T, p party) {
				card := u.card(p)
				requireListedButtons(t, card)
				form := opens(p.caller, card, label)
				if p.standing.holds < u.toOpen {
					form.Refused().Lacks("form field")
				}
				if p.standing.holds < u.toSend {
					u.refusesToSend(t, p.caller, opens(p.gm, card, label))
					u.refusesToSend(t, p.caller, opens(p.callerAsGM(), card, label))
					return
				}
				changed := `\[Undo`
				if strings.HasPrefix(u.values, "name:") {
					changed = "joins the campaign"
				}
				requireListedButtons(t, p.caller.Fills(form, strings.Split(u.values, ",")...).Done().Has(changed))
			})
		}
	}
}

func TestAFormTellsAPlayerNothingOfACharacterWhoHasGoneSinceItOpened(t *testing.T) {
	t.Parallel()
	table := bottest.New(t)
	for _, label := range slices.Sorted(maps.Keys(formRights)) {
		for _, u := range formRights[label] {
			if u.toSend == gmOnly || strings.HasPrefix(u.values, "name:") {
				continue
			}
			var heard []string
			for _, goes := range []string{"/character edit character:Pat hidden:true", "/character remove character:Pat"} {
				var p party
				p.gm, p.owner, _ = table.Server()
				p.owner.Does("/character add name:Pat %s", fullSheet)
				card := u.card(p)
				form := p.owner.Presses(card, label)
				p.gm.Does("%s", goes)
				sent := u.refusesToSend(t, p.owner, form)
				heard = append(heard, sent.Text()+p.owner.Presses(card, label).Text())
			}
			if heard[0] != heard[1] {
				t.Errorf("%s told the hidden from the removed:\n%s\n\n%s", label, heard[0], heard[1])
			}
		}
	}
}

func TestAFormThatWasPutToSomeoneIsTheirsAlone(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Kay")
	use := formUse{values: "shock:45,healing-base:12"}
	form := ana.Type("/shock test character:Kay location:skull injury-level:1")
	use.refusesToSend(t, bob, form).Has("someone else")
	use.refusesToSend(t, gm, form).Has("someone else")

	refusal := ana.Fills(form, "shock:lots", "healing-base:12")
	bob.Presses(refusal, "Fill in").Refused("someone else").Lacks("lots")
	form = ana.Presses(refusal, "Fill in")
	gm.Does("/character edit character:Kay player:%d", bottest.Bob)
	use.refusesToSend(t, ana, form).Has("not your character")
}
