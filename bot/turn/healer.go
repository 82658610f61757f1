package turn

import (
	"slices"

	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn/option"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// A Team is those who make one roll.
type Team struct {
	// Healer leads it, and is nil where a number stands in for their traits.
	Healer  *store.Character
	Helpers []*store.Character
	Effort  rules.Effort
	// Candidates are the first few of the caller's characters who could lead, where the options left that open.
	Candidates []store.Mention
	// AllDown names a player's characters, if they have some and none can act.
	AllDown []string
	// ByNumber is true where the caller typed a number in place of the leader's traits.
	ByNumber bool
	// Edits keep on their sheets the traits that were given for this roll.
	Edits []store.Part
}

// Mentions lists those whose sheets go into the roll, in the order rolled: the helpers, then the healer.
func (team Team) Mentions() (all []store.Mention) {
	for _, helper := range team.Helpers {
		all = append(all, helper.Mention())
	}
	if team.Healer != nil {
		all = append(all, team.Healer.Mention())
	}
	return all
}

// HealerID is the healer's, or 0 where a number stands in for one.
func (team Team) HealerID() store.CharacterID {
	if team.Healer == nil {
		return 0
	}
	return team.Healer.ID
}

// healers picks a turn's [Team].
type healers struct {
	Finder
	skill *Skill
}

// pick reads a roll's options. With neither a healer nor a number, the healer is the caller's only character
// who could be. A player rolls only as their own character, since the roll is made in that character's name.
func (h healers) pick() (err error) {
	h.Effort = option.Effort(h.Args, h.skill.Number)
	if h.Args.Has(option.Helpers) {
		if h.Helpers, err = h.findEach(option.Helpers, h.One); err != nil {
			return err
		}
	}
	for _, helper := range h.Helpers {
		switch {
		case h.isPatient(helper.ID):
			return refuse.PatientHelps(label(helper.Mention()))
		case !h.KnowsSheet(helper.Owner): // The working would show it.
			return refuse.GMsOwnHelps(helper.Name)
		}
		h.Effort.Helpers = append(h.Effort.Helpers, h.rolling(helper))
	}
	untrained := h.Args.Has(option.Untrained)
	h.ByNumber = h.Effort.Pool != nil || untrained
	switch {
	case untrained && (h.Args.Has(option.Pool) || h.Args.Has(option.Healer)):
		return refuse.UntrainedAndMore
	case untrained:
		sheet := core.Sheet{}.With(nwod.Dexterity, h.Args.Int(option.Untrained)).With(nwod.Medicine, 0)
		h.Effort.Healer = &rules.Character{Life: core.Life{Sheet: sheet}}
	case h.Args.Has(option.Healer):
		h.Healer, err = h.named()
	case !h.ByNumber:
		h.pickOwn()
	}
	if h.Healer != nil {
		h.Effort.Healer = h.rolling(h.Healer)
	}
	return err
}

// rolling gives a member as they roll, with any traits that the caller has just given for their sheet.
func (h healers) rolling(member *store.Character) *rules.Character {
	edited := *member
	if h.Controls(member.Owner) {
		edited.Sheet = h.Answer.SheetOf(member)
	}
	// The patient's own part keeps what they were given.
	if edited.Sheet != member.Sheet && !h.isPatient(member.ID) {
		h.Edits = append(h.Edits, store.Part{Before: *member, After: edited, Events: store.EventsOf(store.Edited{})})
	}
	return &edited.Character
}

// named finds the healer whom the caller named, if they may lead.
func (h healers) named() (*store.Character, error) {
	healer, err := h.One(h.Args.Text(option.Healer))
	switch {
	case err != nil:
		return nil, err
	case !h.Controls(healer.Owner):
		return nil, refuse.NotYourHealer(healer.Name, h.skill.Number)
	case h.isPatient(healer.ID) && !h.Call.Command.SelfCare:
		return nil, refuse.OwnHealer(h.skill.Number)
	case h.helps(healer.ID):
		return nil, refuse.LeadsAndHelps(label(healer.Mention()))
	}
	return healer, nil
}

func (h healers) isPatient(id store.CharacterID) bool { return h.Patient != nil && id == h.Patient.ID }

func (h healers) helps(id store.CharacterID) bool {
	return slices.ContainsFunc(h.Helpers, func(helper *store.Character) bool { return helper.ID == id })
}

// pickOwn makes the healer the caller's only character with the traits, counting the GM's own as a GM's. If a player has
// none with them, it is their only one who can act, whose sheet a form will then complete.
func (h healers) pickOwn() {
	var own []store.CharacterID
	for l := range h.Known() {
		if !h.Owns(l.Owner) && (!h.IsGM || l.Owner != 0) {
			continue
		}
		// Where nothing will be rolled, no sheet could keep a trait.
		if !h.IsGM && h.Call.Command.Act != nil {
			own = append(own, l.ID)
		}
		isBarred := h.isPatient(l.ID) && !h.Call.Command.SelfCare || h.helps(l.ID)
		if !l.Hidden && l.Has(h.skill.Sign) && !isBarred && len(h.Candidates) < MostOffered {
			h.Candidates = append(h.Candidates, l.Mention())
		}
	}
	if len(h.Candidates) == 1 {
		h.Healer = h.Character(h.Candidates[0].ID)
	}
	if h.Candidates != nil {
		return
	}
	var free []*store.Character
	var down []string
	for _, id := range own {
		if c := h.Character(id); !c.CanAct() {
			down = append(down, c.Name)
		} else if !h.isPatient(id) && !h.helps(id) {
			free = append(free, c)
		}
	}
	if len(free) == 1 {
		h.Healer = free[0]
	}
	if len(down) == len(own) {
		h.AllDown = down
	}
}

// A Skill is what a command's healer rolls.
type Skill struct {
	Traits []core.Trait
	// Sign marks, in the index, those who have the traits and can act.
	Sign store.Signs
	// Number is the option that can take the traits' place, and Called is what a sentence calls it.
	Number command.Option
	Called string
}

// The skills.
var (
	Medic     = &Skill{[]core.Trait{nwod.Dexterity, nwod.Medicine}, store.CanHeal, option.Pool.Labelled("Pool: your Dexterity + Medicine").Like("5"), "the dice"}
	Doctor    = &Skill{[]core.Trait{nwod.Intelligence, nwod.Medicine}, store.CanGiveIntensiveCare, option.Pool.Labelled("Pool: Intelligence + Medicine").Like("5").Require(), "the dice"}
	Physician = &Skill{[]core.Trait{sohl.Physician}, store.IsPhysician, option.Physician.Like("55").Require(), "the mastery"}
)
