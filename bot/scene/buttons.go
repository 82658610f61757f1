package scene

import (
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// The commands that cards offer as a next step.
const (
	RousePath     = "rouse"
	StabilizePath = "stabilize"
	StayUpPath    = "stay-up"
	RetestPath    = "shock retest"
	NextRollPath  = "coma-advance"
	UndoPath      = "undo"
)

var nextSteps = []struct {
	label, path string
	applies     func(*rules.Character) bool
}{
	{"Stabilize", StabilizePath, (*rules.Character).Bleeding},
	{"Rouse", RousePath, func(c *rules.Character) bool { return c.Condition() == rules.Unconscious }},
	{"Stay up", StayUpPath, (*rules.Character).StayingUp},
	{"Re-Test", RetestPath, (*rules.Character).InOrdinaryShock},
	{"Next roll", NextRollPath, func(c *rules.Character) bool { return c.Coma.Running() }},
}

// NextSteps are the buttons for what can be done for a character now. A GM's follow-up has
// none, since the public card beside it does.
func (v *Sight) NextSteps(c *store.Character) (buttons []command.Button) {
	s := v.scene
	for _, step := range nextSteps {
		if v.followUp || !step.applies(&c.Character) {
			continue
		}
		press := command.Press{Path: step.path, Subject: uint64(c.ID), Revision: uint64(c.Revision()), Secret: s.Args.Bool(Secret)}
		if tends(step.path) && tends(s.call.Command.Path) {
			s.reuse(&press)
		}
		buttons = append(buttons, command.Button{Label: step.label, ID: press.ID(), Tone: command.Primary})
	}
	return buttons
}

// NextRoll is the button that moves the whole campaign on to the next Course Roll.
func (v *Sight) NextRoll() []command.Button {
	if v.followUp {
		return nil
	}
	press := command.Press{Path: NextRollPath, Revision: uint64(v.scene.Entry.ID), Secret: v.scene.Args.Bool(Secret)}
	return []command.Button{{Label: "Next roll", ID: press.ID(), Tone: command.Primary}}
}

// tends is true of the two commands that roll a healer's Dexterity + Medicine.
func tends(path string) bool { return path == RousePath || path == StabilizePath }

// reused leaves out Willpower, which is spent afresh or not at all.
var reused = []command.Option{Pool, PoolModifier, Again, Rote}

// reuse keeps the caller's healer and pool in a button and, for the same roll, its other options.
func (s *Scene) reuse(press *command.Press) {
	if press.For = uint64(s.Me); s.Args.Has(Healer) {
		press.Healer = uint64(s.healer.ID)
	}
	for _, o := range reused {
		if press.Reused = append(press.Reused, s.Args.Text(o)); press.Path != s.call.Command.Path {
			break
		}
	}
}

// given gathers the call's options. A button's are turned into what its presser would have
// typed, so that it goes on to be checked like the command.
func (s *Scene) given() (command.Args, error) {
	call := s.call
	if call.Answers != 0 {
		return s.answered()
	}
	if call.Button == "" {
		return call.Args, nil
	}
	press, args, revision := call.Press, command.Args{}, s.Campaign.Revision()
	if press.Subject != 0 {
		subject, known := s.byID(store.CharacterID(press.Subject))
		if !known {
			return nil, command.Refusal("That card's character is not in this channel's campaign any more, so nothing changed. `/character list` shows who is.")
		}
		args[call.Command.subject().Name], revision = label(subject.Name, subject.Hidden), subject.Revision()
	}
	if press.Revision != 0 && press.Revision != uint64(revision) {
		return nil, command.Refusal("That button has been used already, or later events have overtaken its card, so nothing changed. `/status` shows how things stand.")
	}
	if _, takes := call.Command.Option(Secret.Name); takes && press.Secret {
		args[Secret.Name] = "true"
	}
	if press.For == uint64(s.Me) {
		s.restore(args)
	}
	return args, nil
}

// restore is the reverse of reuse.
func (s *Scene) restore(args command.Args) {
	press := s.call.Press
	if press.Healer != 0 {
		if healer, known := s.byID(store.CharacterID(press.Healer)); known {
			args[Healer.Name] = label(healer.Name, healer.Hidden)
		}
	}
	for i, o := range reused {
		if i < len(press.Reused) && press.Reused[i] != "" {
			args[o.Name] = press.Reused[i]
		}
	}
}
