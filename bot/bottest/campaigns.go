package bottest

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
	"bedside/store"
	"bedside/store/archive"
)

// Load replaces the seat's campaign with an archive, through /campaign import.
func (s Seat) Load(saved archive.Archive) {
	s.T.Helper()
	file, err := saved.JSON()
	s.Table.must(err)
	reply := s.Imports(file)
	if reply.Verdict == command.Refused {
		reply = s.Presses(reply, "Replace")
	}
	reply.Public()
}

// Name gives the nth of a series of distinct names, which read like those of a fantasy cast.
func Name(n int) string {
	sounds := []string{"al", "bren", "cor", "dā", "el", "fin", "gwy", "har", "is", "jo", "ka", "lór", "mar", "nys", "o'", "pe"}
	pick := rand.New(rand.NewPCG(uint64(n), 1))
	name := string(rune('A' + pick.IntN(26)))
	for range 2 + pick.IntN(3) {
		name += sounds[pick.IntN(len(sounds))]
	}
	return fmt.Sprint(name, " ", n)
}

// Ward makes a campaign of the given size, with every kind of casualty except bleeders. One character in ten is hidden,
// and every sheet is full.
func Ward(size int, name func(int) string) archive.Archive {
	table := rules.Referee{Settings: rules.DefaultSettings(), Dice: rulestest.Seeded(uint64(size))}
	saved := archive.Archive{Settings: table.Settings}
	for n := range size {
		var sheet core.Sheet
		for _, trait := range rules.Traits {
			sheet = sheet.With(trait, [...]int{7 + n%44, 2, 2, 3, 2, 12, 11, 8 + n%8, 45, n % 5, 3, 12, 55, nwod.IronStamina: 0}[trait])
		}
		outcome, _ := table.Edit(rules.Character{}, sheet, 0)
		whole, wound := outcome.Character, sohl.Trauma{ShockValue: 5, InjuryLevel: 3}
		switch n % 6 {
		case 1:
			outcome, _ = table.NWoD(whole, nwod.TakeBlow(nwod.Blow{Amount: whole.Track.Boxes + 2, Kind: nwod.Lethal, Stable: true}))
		case 2, 3:
			outcome, _ = table.SoHL(whole, sohl.StartComa(wound))
		case 4:
			outcome, _ = table.SoHL(whole, sohl.SetShock(sohl.Unconscious, sohl.HR(n%2*4), wound))
		case 5:
			outcome, _ = table.NWoD(whole, nwod.TakeBlow(nwod.Blow{Amount: 3, Kind: nwod.Aggravated}))
		}
		saved.Characters = append(saved.Characters, archive.Archived{Character: store.Character{Name: name(n), Hidden: n%10 == 9, Character: outcome.Character}})
	}
	return saved
}

// StablePat seats a server with Ana's medic Mara, and Pat stable on **XXXXX.
func StablePat(t *testing.T) (gm, ana, bob Seat) {
	t.Helper()
	gm, ana, bob = Server(t)
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	gm.Does("/character add name:Pat health:7 player:%d", Bob)
	gm.Does("/damage character:Pat amount:9 type:lethal stable:true")
	return gm, ana, bob
}
