package topics_test

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/rulestest"
	"bedside/store"
)

const (
	inAComa      = "/coma start character:Kay location:skull injury-level:3 dice:4"
	inShock      = "/shock set character:Kay state:unconscious hr:4"
	knockedOut   = "/shock set character:Kay state:unconscious location:skull injury-level:3"
	downed       = "/shock set character:Kay state:incapacitated"
	infected     = "/ruling infection character:Kay hr:3"
	bled         = "/ruling blood character:Kay lost:2"
	untreatedCut = "/wound set character:Kay wound:left calf aspect:edged injury-level:2"
	bleedingCut  = "/wound set character:Kay wound:left thigh aspect:edged injury-level:4 bleeding:true"
)

// admitKay gives the GM a patient of their own, whom no advance stops for.
func admitKay(gm bottest.Seat, healingBase int, lines ...string) {
	gm.Does("/character add name:Kay healing-base:%d shock:45 strength:12 health:7", healingBase)
	for _, line := range lines {
		gm.Does("%s", line)
	}
}

// staggeredWounds are as many as can be, each with a Healing Test at a different hour.
func staggeredWounds(options string) (lines []string) {
	for _, place := range []string{"shoulder", "upper arm", "elbow", "forearm", "hand", "thigh", "knee", "calf", "foot", "eye"} {
		for _, side := range []string{"left", "right"} {
			lines = append(lines, fmt.Sprintf("/wound set character:Kay wound:%s %s aspect:blunt injury-level:5 %s", side, place, options), "/time advance span:5h")
		}
	}
	return lines
}

var toLive = regexp.MustCompile(`(?:about|under|over) (\d+)% to live`)

func TestPrognosisAgreesWithPlayForCompoundPatients(t *testing.T) {
	patients := map[string]struct {
		healingBase int
		lines       []string
	}{
		"coma and Extended Shock":      {12, []string{inAComa, inShock}},
		"coma and infection":           {14, []string{inAComa, infected}},
		"coma and lost blood":          {12, []string{inAComa, bled}},
		"coma and an untreated wound":  {18, []string{untreatedCut, inAComa}},
		"a Re-Test that may be a coma": {12, []string{knockedOut}},
		"a Re-Test, weak and nursed":   {12, []string{downed, bled, infected, "/care nurse patient:Kay physician:72 dice:70"}},
		"a wound that nobody stops":    {12, []string{inShock, bleedingCut}},
		"a wound that is stopping":     {12, []string{bleedingCut, downed, "/wound staunch patient:Kay physician:55 dice:11"}},
		"everything at once":           {12, []string{untreatedCut, inAComa, inShock, infected, bled, "/damage character:Kay amount:9 type:lethal stable:true"}},
		"twenty wounds and a coma":     {22, append(staggeredWounds("hr:2"), inAComa)},
	}
	for name, p := range patients {
		t.Run(name, func(t *testing.T) {
			gm, _, _ := bottest.New(t, bot.WithDice(rulestest.Seeded(1))).Server()
			admitKay(gm, p.healingBase, p.lines...)
			card := gm.Does("/prognosis character:Kay").Has(toLive.String())
			said, _ := strconv.ParseFloat(toLive.FindStringSubmatch(card.Text())[1], 64)
			played := percentWhoLive(gm)
			t.Logf("said %.0f, played %.1f", said, played)
			if math.Abs(said-played) > 2 {
				t.Errorf("%.1f%% lived, but the card said:\n%s", played, card.Text())
			}
		})
	}
}

// percentWhoLive plays out copies of the campaign's one character, until luck can account for little.
func percentWhoLive(gm bottest.Seat) float64 {
	ward := gm.Campaign()
	kay := ward.Characters[0]
	ward.Characters = nil
	// One advance can resolve only so many Healing Tests.
	for n := range min(store.MaxCharacters, 6000/(1+len(kay.Wounds))) {
		kay.Name = bottest.Name(n)
		ward.Characters = append(ward.Characters, kay)
	}
	gm.Load(ward)
	var lived, played float64
	for {
		if reply := gm.Type("/time advance span:100d"); reply.Verdict == command.Refused {
			gm.Presses(reply, "Advance anyway").Done()
		}
		for _, c := range gm.Campaign().Characters {
			played++
			if !c.Dead {
				lived++
			}
		}
		share := lived / played
		if deviation := math.Sqrt(share * (1 - share) / played); deviation < 0.006 {
			return 100 * share
		}
		gm.Does("/undo")
	}
}

func BenchmarkPrognosisOfTheWorstPatients(b *testing.B) {
	for _, healingBase := range []int{1, 12, 20, 25, 30, 100} {
		for name, lines := range map[string][]string{
			"untreated":   append(staggeredWounds(""), inAComa, inShock, infected, bled),
			"ill-treated": append(staggeredWounds("hr:2"), inAComa, inShock, infected, bled),
			"a year off":  append(staggeredWounds(""), inAComa, "/coma set character:Kay next-roll:365", inShock, infected, bled),
			"infection":   {infected},
		} {
			b.Run(fmt.Sprintf("%s at Healing Base %d", name, healingBase), func(b *testing.B) {
				gm, _, _ := bottest.Server(b)
				admitKay(gm, healingBase, lines...)
				for b.Loop() {
					gm.Does("/prognosis character:Kay")
				}
			})
		}
	}
}
