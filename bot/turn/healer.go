package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"

	"bedside/bot/turn/option"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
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

func (team Team) helps(id store.CharacterID) bool {
	return slices.ContainsFunc(team.Helpers, func(helper *store.Character) bool { return helper.ID == id })
}

// A Task is a roll that someone is to make.
type Task struct {
	Finder
	Skill *Skill
	// Patient is nil for a roll for nobody. SelfCare lets them be their own healer.
	Patient  *store.Character
	SelfCare bool
	// OnlyOdds is true where nothing will be rolled, so that no sheet could keep a trait.
	OnlyOdds bool
}

// Team reads a roll's options. With neither a healer nor a number, the healer is the caller's only character
// who could be. A player rolls only as their own character, since the roll is made in that character's name.
func (task Task) Team(args command.Args) (team Team, err error) {
	team.Effort = option.Effort(args, task.Skill.Number)
	team.Helpers, err = task.helpers(args)
	if err != nil {
		return team, err
	}
	for _, helper := range team.Helpers {
		team.Effort.Helpers = append(team.Effort.Helpers, task.rolling(helper, &team))
	}
	hasAnotherWay := args.Has(option.Pool) || args.Has(option.Healer)
	switch {
	case args.Has(option.Untrained) && hasAnotherWay:
		err = refuse.UntrainedAndMore
	case args.Has(option.Untrained):
		sheet := core.Sheet{}.With(nwod.Dexterity, args.Int(option.Untrained)).With(nwod.Medicine, 0)
		team.Effort.Healer = &rules.Character{Life: core.Life{Sheet: sheet}}
	case args.Has(option.Healer):
		team.Healer, err = task.namedHealer(args.Text(option.Healer), team)
	case team.Effort.Pool == nil:
		team.Candidates = task.ownHealers(team)
		if len(team.Candidates) == 1 {
			team.Healer = task.Character(team.Candidates[0].ID)
		}
		if team.Candidates == nil && !task.IsGM && !task.OnlyOdds {
			team.Healer, team.AllDown = task.onlyOneUp(team)
		}
	}
	team.ByNumber = team.Effort.Pool != nil || args.Has(option.Untrained)
	if team.Healer != nil {
		team.Effort.Healer = task.rolling(team.Healer, &team)
	}
	return team, err
}

// rolling gives a member as they roll, with any traits that the caller has just given for their sheet.
func (task Task) rolling(member *store.Character, team *Team) *rules.Character {
	edited := *member
	if task.Controls(member.Owner) {
		edited.Sheet = task.Answer.SheetOf(member)
	}
	// The patient's own part keeps what they were given.
	if edited.Sheet != member.Sheet && !task.isPatient(member.ID) {
		team.Edits = append(team.Edits, store.Part{Before: *member, After: edited, Events: store.EventsOf(store.Edited{})})
	}
	return &edited.Character
}

func (task Task) namedHealer(typed string, team Team) (*store.Character, error) {
	healer, err := task.One(typed)
	switch {
	case err != nil:
		return nil, err
	case !task.Controls(healer.Owner):
		return nil, refuse.NotYourHealer(healer.Name, task.Skill.Number)
	case task.isPatient(healer.ID) && !task.SelfCare:
		return nil, refuse.OwnHealer(task.Skill.Number)
	case team.helps(healer.ID):
		return nil, refuse.LeadsAndHelps(audience.Label(healer.Name, healer.Hidden))
	}
	return healer, nil
}

func (task Task) helpers(args command.Args) ([]*store.Character, error) {
	if !args.Has(option.Helpers) {
		return nil, nil
	}
	helpers, err := task.Named(args, option.Helpers)
	if err != nil {
		return nil, err
	}
	for _, helper := range helpers {
		switch {
		case task.isPatient(helper.ID):
			return nil, refuse.PatientHelps(audience.Label(helper.Name, helper.Hidden))
		case !task.KnowsSheet(helper.Owner): // The working would show it.
			return nil, refuse.GMsOwnHelps(helper.Name)
		}
	}
	return helpers, nil
}

func (task Task) isPatient(id store.CharacterID) bool {
	return task.Patient != nil && id == task.Patient.ID
}

// ownHealers finds the first few of the caller's characters who could lead a team. A GM's are the GM's own too.
func (task Task) ownHealers(team Team) (own []store.Mention) {
	for l := range task.Known() {
		isTheirs := task.Owns(l.Owner) || task.IsGM && l.Owner == 0
		if !isTheirs || l.Hidden || !l.Has(task.Skill.Sign) {
			continue
		}
		isBarred := task.isPatient(l.ID) && !task.SelfCare
		if !isBarred && !team.helps(l.ID) {
			own = append(own, l.Mention())
		}
		if len(own) == MostOffered {
			break
		}
	}
	return own
}

// onlyOneUp gives a player's only character who can act, besides the patient and the helpers, or nil.
// If none at all can act, it names them.
func (task Task) onlyOneUp(team Team) (healer *store.Character, allDown []string) {
	var free []*store.Character
	anyUp := false
	for l := range task.Known() {
		if !task.Owns(l.Owner) {
			continue
		}
		c := task.Character(l.ID)
		allDown = append(allDown, c.Name)
		anyUp = anyUp || c.CanAct()
		if c.CanAct() && !task.isPatient(c.ID) && !team.helps(c.ID) {
			free = append(free, c)
		}
	}
	switch {
	case len(free) == 1:
		return free[0], nil
	case anyUp:
		return nil, nil
	}
	return nil, allDown
}
