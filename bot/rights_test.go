package bot_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
	"bedside/store/archive"
)

// The tables here are written out apart from the commands' declarations, so that a wrong
// declaration fails. Each use must work for those who may, which shows that the others
// were refused for who they are, whatever the wording.

// A right is the least that a person must be to use something.
type right int

const (
	anyone right = iota + 1
	ownerOrGM
	gmOnly
)

// Lines that put the character called Pat in a state.
var (
	hurt          = []string{"/damage character:Pat amount:2 type:lethal"}
	reeling       = []string{"/damage character:Pat amount:7 type:bashing dice:8 8"}
	bleeding      = []string{"/damage character:Pat amount:7 type:lethal"}
	stabilised    = []string{"/damage character:Pat amount:7 type:lethal stable:true"}
	incapacitated = []string{"/shock set character:Pat state:incapacitated"}
	inDeepShock   = []string{"/shock set character:Pat state:unconscious location:skull injury-level:3"}
	inComa        = []string{"/coma start character:Pat location:skull injury-level:3"}
	dead          = []string{"/shock set character:Pat state:dead"}
	bruised       = []string{"/damage character:Pat amount:2 type:bashing"}
	cut           = []string{"/wound set character:Pat wound:left thigh aspect:edged injury-level:2"}
	gashed        = []string{"/wound set character:Pat wound:left thigh aspect:edged injury-level:4 bleeding:true"}
	running       = []string{"/time run span:1h every:1h"}
	inHospital    = slices.Concat(hurt, []string{"/care intensive patient:Pat pool:5"})
	owedARoll     = slices.Concat(stabilised, []string{"/campaign settings patient-roll:second-chance", "/rouse patient:Pat pool:1 dice:2"})
)

// guard adds one of the GM's own.
var guard = []string{"/character add name:Guard " + fullSheet}

// A use is a way to type a command that works, once a GM has typed the lines in after.
type use struct {
	needs   right
	options string
	after   []string
	// confirm is the button of a command that asks first.
	confirm string
}

var commandRights = map[string]use{
	"rouse":          {needs: anyone, options: "patient:Pat pool:5", after: stabilised},
	"stabilize":      {needs: anyone, options: "patient:Pat pool:5", after: bleeding},
	"status":         {needs: anyone, options: "character:Pat"},
	"prognosis":      {needs: anyone, options: "character:Pat", after: inComa},
	"character add":  {needs: anyone, options: "name:Ida"},
	"character list": {needs: anyone},
	"time show":      {needs: anyone},
	"roll pool":      {needs: anyone, options: "dice-count:3"},
	"roll test":      {needs: anyone, options: "target:45"},
	"history":        {needs: anyone, options: "character:Pat"},
	"undo":           {needs: anyone},
	"campaign list":  {needs: anyone},
	"help":           {needs: anyone},
	"privacy":        {needs: anyone, options: "erase:true", confirm: "Erase"},
	"wound staunch":  {needs: anyone, options: "patient:Pat physician:55", after: gashed},
	"wound treat":    {needs: anyone, options: "patient:Pat physician:55", after: cut},
	"care first-aid": {needs: anyone, options: "patient:Pat pool:5", after: bruised},
	"care nurse":     {needs: anyone, options: "patient:Pat physician:55", after: inComa},

	"wound add":        {needs: ownerOrGM, options: "character:Pat location:skull aspect:blunt injury-level:1"},
	"self-rouse":       {needs: ownerOrGM, options: "character:Pat", after: owedARoll},
	"damage":           {needs: ownerOrGM, options: "character:Pat amount:7 type:bashing"},
	"stay-up":          {needs: ownerOrGM, options: "character:Pat", after: reeling},
	"heal":             {needs: ownerOrGM, options: "character:Pat amount:1", after: hurt},
	"character edit":   {needs: ownerOrGM, options: "character:Pat resolve:4"},
	"character remove": {needs: ownerOrGM, options: "character:Pat"},
	"shock test":       {needs: ownerOrGM, options: "character:Pat location:skull injury-level:1"},
	"shock retest":     {needs: ownerOrGM, options: "character:Pat", after: incapacitated},

	"shock set":          {needs: gmOnly, options: "character:Pat state:stunned"},
	"coma start":         {needs: gmOnly, options: "character:Pat location:skull injury-level:3"},
	"coma set":           {needs: gmOnly, options: "character:Pat hr:5", after: inComa},
	"coma end":           {needs: gmOnly, options: "character:Pat", after: inComa},
	"coma foresee":       {needs: gmOnly, options: "character:Pat", after: inComa},
	"ruling track":       {needs: gmOnly, options: "character:Pat lethal:1", after: hurt},
	"coma-advance":       {needs: gmOnly, options: "character:Pat", after: inComa},
	"time advance":       {needs: gmOnly, options: "span:15m character:Pat"},
	"time run":           {needs: gmOnly, options: "span:1d every:24h"},
	"time pause":         {needs: gmOnly, after: running},
	"campaign board":     {needs: gmOnly},
	"campaign scene":     {needs: gmOnly},
	"ruling injuries":    {needs: gmOnly, options: "character:Pat waking:easy", after: stabilised},
	"ruling wake":        {needs: gmOnly, options: "character:Pat", after: stabilised},
	"ruling unconscious": {needs: gmOnly, options: "character:Pat"},
	"ruling stable":      {needs: gmOnly, options: "character:Pat", after: bleeding},
	"ruling attempts":    {needs: gmOnly, options: "character:Pat count:2", after: stabilised},
	"ruling dead":        {needs: gmOnly, options: "character:Pat"},
	"ruling revive":      {needs: gmOnly, options: "character:Pat", after: dead},
	"ruling infection":   {needs: gmOnly, options: "character:Pat hr:4", after: cut},
	"ruling blood":       {needs: gmOnly, options: "character:Pat lost:1", after: cut},
	"wound set":          {needs: gmOnly, options: "character:Pat wound:left thigh hr:5", after: cut},
	"care intensive":     {needs: gmOnly, options: "patient:Pat pool:5", after: hurt},
	"care stop":          {needs: gmOnly, options: "patient:Pat", after: inHospital},
	"campaign create":    {needs: gmOnly, options: "name:North"},
	"campaign use":       {needs: gmOnly, options: "name:Main"},
	"campaign gm":        {needs: gmOnly, options: fmt.Sprint("who:", bottest.Bob)},
	"campaign settings":  {needs: gmOnly, options: "edition:2e"},
	"campaign export":    {needs: gmOnly},
	"campaign import":    {needs: gmOnly, options: "file:campaign.json", confirm: "Replace"},
	"campaign delete":    {needs: gmOnly, confirm: "Delete everything in it"},
}

// narrowerRights are the uses that need more than their command does.
var narrowerRights = []struct {
	path string
	use
}{
	{"damage", use{needs: gmOnly, options: "character:Pat amount:7 type:lethal stable:true"}},
	{"damage", use{needs: gmOnly, options: "character:Troll amount:1 type:lethal", confirm: "Add and apply"}},
	{"character add", use{needs: gmOnly, options: "name:Ida hidden:true"}},
	{"character add", use{needs: gmOnly, options: fmt.Sprint("name:Ida player:", bystander)}},
	{"character edit", use{needs: gmOnly, options: "character:Pat hidden:true"}},
	{"character edit", use{needs: gmOnly, options: fmt.Sprint("character:Pat player:", bystander)}},
	{"character edit", use{needs: ownerOrGM, options: "character:Pat notify:false"}},
	{"character add", use{needs: anyone, options: "name:Mook count:3"}},
	{"character add", use{needs: gmOnly, options: "name:Mook count:3 hidden:true"}},
	{"rouse", use{needs: anyone, options: "patient:Pat untrained:4", after: stabilised}},
	{"stabilize", use{needs: anyone, options: "pool:3 patient:Pat helpers:Doc", after: bleeding}},
	{"stabilize", use{needs: gmOnly, options: "pool:3 patient:Pat helpers:Guard secret:true", after: slices.Concat(bleeding, guard)}},
	{"damage", use{needs: gmOnly, options: "character:Pat, Guard amount:1 type:lethal", after: guard}},
	{"heal", use{needs: gmOnly, options: "character:Pat, Guard amount:1", after: slices.Concat(guard, []string{"/damage character:Pat, Guard amount:1 type:lethal"})}},
	{"character edit", use{needs: gmOnly, options: "character:Pat, Guard resolve:4", after: guard}},
	{"wound add", use{needs: gmOnly, options: "character:Guard location:skull aspect:blunt injury-level:1", after: guard}},
	{"character remove", use{needs: gmOnly, options: "character:Pat, Guard", after: guard}},
	{"wound treat", use{needs: gmOnly, options: "patient:Pat wound:left thigh physician:55", after: slices.Concat(cut, []string{"/wound treat patient:Pat physician:55 dice:99"})}},
	{"wound treat", use{needs: gmOnly, options: "patient:Pat healer:Guard secret:true", after: slices.Concat(cut, guard, []string{"/character edit character:Guard physician:55"})}},
	{"self-rouse", use{needs: gmOnly, options: "character:Pat", after: stabilised}},
	{"shock retest", use{needs: gmOnly, options: "character:Pat", after: inDeepShock}},
	{"shock retest", use{needs: gmOnly, options: "character:Pat location:skull injury-level:3", after: stabilised}},
}

// A button is on a card that can be made afresh for whoever is to press it.
type button struct {
	needs right
	card  func(party) bottest.Reply
}

var buttonRights = map[string][]button{
	"Rouse":     {{anyone, statusAfter(stabilised)}},
	"Stabilize": {{anyone, statusAfter(bleeding)}},
	"Staunch":   {{anyone, statusAfter(gashed)}},
	"Treat":     {{anyone, statusAfter(cut)}},
	"Nurse":     {{anyone, statusAfter(inComa)}},
	"First aid": {{anyone, statusAfter(bruised)}},
	"Next":      {{anyone, longList}},
	"Previous":  {{anyone, func(p party) bottest.Reply { return p.gm.Presses(longList(p), "Next") }}},
	"Older":     {{anyone, longHistory}},
	"Newest":    {{anyone, func(p party) bottest.Reply { return p.caller.Presses(longHistory(p), "Older") }}},
	"Whole log": {{anyone, longTimeline}},
	"Erase":     {{anyone, func(p party) bottest.Reply { return p.caller.Type("/privacy erase:true") }}},

	"Status":        {{anyone, typedByGM("/help")}},
	"Just roll":     {{anyone, askedAfter(stabilised, "/rouse pool:3")}},
	"Pat":           {{anyone, askedAfter(stabilised, "/rouse pool:3")}},
	"Give the dice": {{anyone, twoHealers}},
	"Fill in":       {{anyone, wordsInAForm}},

	"Mine":          {{anyone, func(p party) bottest.Reply { return p.owner.Does("/status") }}, {anyone, typedByGM("/help")}},
	"New character": {{anyone, typedByGM("/help")}},
	"History":       {{anyone, statusAfter(hurt)}},
	"Odds":          {{anyone, statusAfter(inComa)}},
	"Correct":       {{gmOnly, statusAfter(hurt)}},
	"Wake":          {{gmOnly, correctAfter(stabilised)}},
	"Stable":        {{gmOnly, correctAfter(bleeding)}},
	"Dead":          {{gmOnly, correctAfter(hurt)}},
	"Revive":        {{gmOnly, correctAfter(dead)}},
	"Stop care":     {{gmOnly, correctAfter(inHospital)}},
	"End coma":      {{gmOnly, correctAfter(inComa)}},
	"Foresee":       {{gmOnly, correctAfter(inComa)}},
	"Remove":        {{ownerOrGM, correctAfter(hurt)}},

	"With Willpower": {{anyone, statusAfter(bleeding)}},

	"Campaign":     {{gmOnly, typedByGM("/status")}},
	"Characters":   {{gmOnly, campaignAfter(nil)}},
	"Open a scene": {{gmOnly, campaignAfter(nil)}},
	"End scene":    {{gmOnly, campaignAfter([]string{"/campaign scene"})}},
	"Board":        {{gmOnly, campaignAfter(nil)}},
	"Pause":        {{gmOnly, campaignAfter(running)}},
	"Export":       {{gmOnly, campaignAfter(nil)}},

	"Redo": {
		{ownerOrGM, func(p party) bottest.Reply { return p.owner.Presses(p.owner.Does("%s", hurt[0]), "Undo") }},
		{gmOnly, func(p party) bottest.Reply { return p.gm.Presses(p.owner.Does("%s", hurt[0]), "Undo") }},
		{gmOnly, func(p party) bottest.Reply { return p.after(hurt).callerAsGM().Does("/undo") }},
	},
	"Next minute": {
		{gmOnly, func(p party) bottest.Reply { return p.after(bleeding).gm.Does("/status") }},
		{gmOnly, func(p party) bottest.Reply { return p.gm.Does("%s", gashed[0]) }},
	},

	"Stay up": {{ownerOrGM, statusAfter(reeling)}},
	"Re-Test": {{ownerOrGM, statusAfter(incapacitated)}, {gmOnly, statusAfter(inDeepShock)}},
	"Undo": {
		{ownerOrGM, func(p party) bottest.Reply { return p.owner.Does("%s", hurt[0]) }},
		{gmOnly, func(p party) bottest.Reply { return p.gm.Does("%s", hurt[0]) }},
		{gmOnly, func(p party) bottest.Reply { return p.owner.Does("/damage character:Pat amount:7 type:bashing") }},
		{gmOnly, func(p party) bottest.Reply { return p.callerAsGM().Does("%s", stabilised[0]) }},
	},

	"Go on": {{gmOnly, func(p party) bottest.Reply { return p.after(incapacitated).gm.Does("/time advance span:1h dice:99") }}},
	"Next roll": {
		{gmOnly, statusAfter(inComa)},
		{gmOnly, func(p party) bottest.Reply { return p.after(inComa).gm.Does("/time advance span:1h") }},
	},
	"Advance anyway":          {{gmOnly, func(p party) bottest.Reply { return p.after(bleeding).callerAsGM().Type("/time advance span:1h") }}},
	"Make it up":              {{gmOnly, afterALongGap}},
	"Skip it":                 {{gmOnly, afterALongGap}},
	"Add and apply":           {{gmOnly, askedAsGM("damage", "character:Troll amount:1 type:lethal")}},
	"Replace":                 {{gmOnly, askedAsGM("campaign import", "file:campaign.json")}},
	"Delete everything in it": {{gmOnly, askedAsGM("campaign delete", "")}},
	"Delete campaign":         {{gmOnly, deletingASecondCampaign}},
}

func statusAfter(lines []string) func(party) bottest.Reply {
	return func(p party) bottest.Reply { return p.after(lines).gm.Does("/status character:Pat") }
}

func askedAfter(lines []string, line string) func(party) bottest.Reply {
	return func(p party) bottest.Reply { return p.after(lines).caller.Type("%s", line) }
}

func campaignAfter(lines []string) func(party) bottest.Reply {
	return func(p party) bottest.Reply { return campaignCard(p.after(lines).gm) }
}

func afterALongGap(p party) bottest.Reply {
	p.after(running).gm.Table.Pass(48 * time.Hour)
	return p.gm.Posts(1)
}

func twoHealers(p party) bottest.Reply {
	p.caller.Does("/character add name:Doc count:2 dexterity:3 medicine:2")
	return p.after(stabilised).caller.Type("/rouse")
}

func typedByGM(line string) func(party) bottest.Reply {
	return func(p party) bottest.Reply { return p.gm.Does("%s", line) }
}

func correctAfter(lines []string) func(party) bottest.Reply {
	return func(p party) bottest.Reply { return p.gm.Presses(statusAfter(lines)(p), "Correct") }
}

// askingANumber gives Pat's player two who could roll and lack the traits, so that every presser is asked for a number.
func askingANumber(lines []string) func(party) bottest.Reply {
	return func(p party) bottest.Reply {
		p.owner.Does("/character add name:Squire count:2")
		return statusAfter(lines)(p)
	}
}

func wordsInAForm(p party) bottest.Reply {
	return p.caller.Fills(p.caller.Presses(askingANumber(stabilised)(p), "Rouse"), "five")
}

func askedAsGM(path, options string) func(party) bottest.Reply {
	return func(p party) bottest.Reply { return send(p.callerAsGM(), path, options) }
}

func longList(p party) bottest.Reply {
	p.gm.Load(bottest.Ward(60, bottest.Name))
	return p.gm.Does("/character list")
}

func longTimeline(p party) bottest.Reply { return longStay(p.gm, "") }

func longHistory(p party) bottest.Reply {
	for range 25 {
		p.gm.Does("/roll test target:45")
	}
	return p.caller.Does("/history")
}

func deletingASecondCampaign(p party) bottest.Reply {
	p.gm.Does("/campaign create name:North")
	p.standing.appoint(p)
	return p.callerAsGM().Type("/campaign delete")
}

const (
	bystander = bottest.Bob + 1
	gmRole    = 4242
)

// A standing is one way for the caller to be placed in a campaign.
type standing struct {
	name  string
	holds right
	// seat gives the caller's seat, from the party's second player.
	seat func(p party) bottest.Seat
	// named is whom `/campaign gm` names, if anyone, and channel is where.
	named   string
	channel command.Snowflake
}

func asBob(p party) bottest.Seat { return p.caller }

func permitted(permissions int64) func(party) bottest.Seat {
	return func(p party) bottest.Seat {
		p.caller.Permissions = permissions
		return p.caller
	}
}

func inTheRole(p party) bottest.Seat {
	p.caller.Roles = []command.Snowflake{gmRole}
	return p.caller
}

// The least come first: what follows a deletion writes by itself, which would spoil a refusal's check.
var standings = []standing{
	{name: "another player", holds: anyone, seat: asBob},
	{name: "another campaign's GM", holds: anyone, seat: asBob, named: fmt.Sprint(bottest.Bob), channel: 2},
	{name: "the owner", holds: ownerOrGM, seat: func(p party) bottest.Seat { return p.owner }},
	{name: "a named GM", holds: gmOnly, seat: asBob, named: fmt.Sprint(bottest.Bob), channel: 1},
	{name: "a GM by role", holds: gmOnly, seat: inTheRole, named: fmt.Sprint(command.RolePrefix, gmRole), channel: 1},
	{name: "a manager", holds: gmOnly, seat: permitted(discordtest.ManageServer)},
	{name: "an administrator", holds: gmOnly, seat: permitted(discordtest.Administrator)},
}

func (s standing) appoint(p party) {
	if s.named != "" {
		p.gm.In(s.channel).Send("campaign gm", command.Args{"who": s.named}).Done()
	}
}

// A party is a fresh server, where the owner plays Pat and the caller is the one on trial.
type party struct {
	gm, owner, caller bottest.Seat
	standing          standing
}

// forEachStanding runs a subtest for each standing, with a party of its own.
func forEachStanding(t *testing.T, name string, try func(*testing.T, party)) {
	t.Run(name, func(t *testing.T) {
		table := bottest.New(t)
		for _, s := range standings {
			t.Run(s.name, func(t *testing.T) {
				p := party{standing: s}
				p.gm, p.owner, p.caller = table.Server()
				p.gm.T, p.owner.T, p.caller.T = t, t, t
				p.caller = s.seat(p)
				if s.channel > 1 {
					p.gm.In(s.channel).Does("/campaign create name:Elsewhere")
				}
				s.appoint(p)
				p.owner.Does("/character add name:Pat %s", fullSheet)
				try(t, p)
			})
		}
	})
}

func (p party) after(lines []string) party {
	for _, line := range lines {
		p.gm.Does("%s", line)
	}
	return p
}

// callerAsGM is the caller with Manage Server, which they will have lost by their next move.
func (p party) callerAsGM() bottest.Seat { return permitted(discordtest.ManageServer)(p) }

// withOwnHealer gives the caller a healer, and an edit that they may undo.
func (p party) withOwnHealer() party {
	p.caller.Does("/character add name:Doc dexterity:3")
	p.caller.Does("/character edit character:Doc medicine:2 physician:55")
	return p
}

// send types a command, attaching an empty campaign where it names a file.
func send(seat bottest.Seat, path, options string) bottest.Reply {
	seat.T.Helper()
	_, args := seat.Parse("/%s %s", path, options)
	if name, uploads := args["file"]; uploads {
		file, err := archive.Archive{Settings: seat.Campaign().Settings}.JSON()
		if err != nil {
			seat.T.Fatalf("%v", err)
		}
		args["file"] = seat.Table.Upload(name, file)
	}
	return seat.Send(path, args)
}

func (u use) check(t *testing.T, name, path string) {
	forEachStanding(t, name, func(t *testing.T, p party) {
		reply := send(p.after(u.after).withOwnHealer().caller, path, u.options)
		switch {
		case p.standing.holds < u.needs:
			reply.Refused()
		case u.confirm != "":
			p.caller.Presses(reply.Asks(u.confirm), u.confirm).Done()
		default:
			reply.Done()
		}
		requireListedButtons(t, reply)
	})
}

// whomFor is the name that ends a label, on a card about several.
var whomFor = regexp.MustCompile(` (Pat|Guard|Doc \d)$`)

func requireListedButtons(t *testing.T, reply bottest.Reply) {
	t.Helper()
	for _, m := range reply.Messages {
		for _, b := range m.Buttons {
			step := strings.TrimSpace(whomFor.ReplaceAllString(" "+b.Label, ""))
			if step != "" && buttonRights[step] == nil && formRights[step] == nil {
				t.Fatalf("the %q button is missing from buttonRights and formRights:\n%s", b.Label, reply.Text())
			}
		}
	}
}

func TestWhoMayUseEachCommand(t *testing.T) {
	t.Parallel()
	for _, spec := range bot.Specs() {
		if commandRights[spec.Path].needs == 0 {
			t.Errorf("/%s is missing from commandRights", spec.Path)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(commandRights)) {
		commandRights[path].check(t, path, path)
	}
	for _, narrower := range narrowerRights {
		narrower.check(t, narrower.path+" "+narrower.options, narrower.path)
	}
}

func TestWhoMayEnterDice(t *testing.T) {
	t.Parallel()
	for _, spec := range bot.Specs() {
		u := commandRights[spec.Path]
		if _, takes := spec.Option("dice"); !takes || u.needs == gmOnly {
			continue
		}
		u.options += " dice:8"
		use{needs: gmOnly, options: u.options, after: u.after}.check(t, spec.Path, spec.Path)
		u.after = slices.Concat(u.after, []string{"/campaign settings player-dice:true"})
		u.check(t, spec.Path+" with player-dice", spec.Path)
	}
}

func TestWhoMayPressEachButton(t *testing.T) {
	t.Parallel()
	for _, label := range slices.Sorted(maps.Keys(buttonRights)) {
		for _, b := range buttonRights[label] {
			forEachStanding(t, label, func(t *testing.T, p party) {
				if slices.Contains([]string{"Rouse", "Stabilize", "With Willpower", "Staunch", "Treat", "Nurse"}, label) {
					p.withOwnHealer()
				}
				card := b.card(p)
				reply := p.caller.Presses(card, label)
				switch {
				case p.standing.holds < b.needs:
					reply.Refused()
				case label == "New character":
					reply.Asks("World of Darkness").Asks("Heroic Lands")
				default:
					reply.Done()
				}
				requireListedButtons(t, card)
				requireListedButtons(t, reply)
			})
		}
	}
}

func TestRightsHoldWhateverStateThePatientIsIn(t *testing.T) {
	t.Parallel()
	prepare := func(_, ana bottest.Seat) { ana.Does("/character add name:Pat %s", fullSheet) }
	worked := map[string]bool{}
	everyUse(t, prepare, "Pat", func(gm, ana, bob bottest.Seat, spec command.Spec, args command.Args) {
		needs := commandRights[spec.Path].needs
		if needs > anyone {
			bob.Send(spec.Path, args).Refused()
		}
		if needs > ownerOrGM {
			ana.Send(spec.Path, args).Refused()
		}
		if spec.Path == "time pause" {
			gm.Does("%s", running[0])
		}
		reply := gm.Send(spec.Path, args)
		worked[spec.Path] = worked[spec.Path] || reply.Verdict == command.Answered || reply.Wrote
		requireListedButtons(t, reply)
	})
	for _, spec := range bot.Specs() {
		if !worked[spec.Path] {
			t.Errorf("the example of /%s never worked for a GM", spec.Path)
		}
	}
}

func TestWhoIsOfferedWhatByAutocomplete(t *testing.T) {
	t.Parallel()
	table := bottest.New(t)
	for _, spec := range bot.Specs() {
		u := commandRights[spec.Path]
		gm, ana, bob := table.Server()
		for name, owner := range map[string]bottest.Seat{"Abe": bob, "Pat": ana} {
			owner.Does("/character add name:%s %s", name, fullSheet)
			for _, line := range u.after {
				gm.Does("%s", strings.ReplaceAll(line, "Pat", name))
			}
		}
		gm.Does("/character add name:Zorvath hidden:true %s", fullSheet)
		for _, o := range spec.Options {
			if o.Completes == command.Nothing {
				continue
			}
			typed := command.Args{o.Name: ""}
			if _, takes := spec.Option("patient"); takes && o.Completes == command.Words {
				typed["patient"] = "Abe"
			}
			forGM := gm.CompletesAmong(spec.Path, o.Name, typed)
			forAna := ana.CompletesAmong(spec.Path, o.Name, typed)
			namesCharacters := o.Completes == command.Characters || o.Completes == command.Healers || o.Completes == command.Helpers
			var fault string
			switch {
			case forGM == "" || namesCharacters && !strings.Contains(forGM, "Zorvath"):
				fault = "a GM should be offered everything"
			case strings.Contains(forAna, "Zorvath"):
				fault = "a player should not be offered the hidden"
			case u.needs == gmOnly && forAna != "":
				fault = "a player should be offered nothing"
			case u.needs == ownerOrGM && !strings.HasPrefix(forAna, "Pat"):
				fault = "a player's own character should come first"
			case u.needs == anyone && (forAna == "" || namesCharacters && !strings.Contains(forAna, "Abe")):
				fault = "a player should be offered all that they may know"
			}
			if fault != "" {
				t.Errorf("/%s %s: %s, but the GM got %q and the player %q", spec.Path, o.Name, fault, forGM, forAna)
			}
		}
	}
}

func TestAQuestionIsAnsweredOnlyByWhoeverWasAskedAndInItsCampaign(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Pat")
	bob.Does("/character add name:Abe")
	erase := ana.Type("/privacy erase:true").Asks("Erase")
	bob.Presses(erase, "Erase").Refused()
	gm.Presses(erase, "Erase").Refused()

	add := gm.Type("/damage character:Troll amount:1 type:lethal").Asks("Add and apply")
	gm.Does("/campaign create name:North")
	gm.Presses(add, "Add and apply").Refused()
}

func TestAnErasedPlayersCharacterIsTheGMsAlone(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Pat")
	ana.Presses(ana.Type("/privacy erase:true"), "Erase").Done()
	ana.Type("%s", hurt[0]).Refused()
	bob.Type("%s", hurt[0]).Refused()
	gm.Does("%s", hurt[0])
}

func TestACharacterWithNoPlayerIsNotANewcomers(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Doc dexterity:3 medicine:2")
	saved := gm.Campaign()
	saved.Characters[0].Player = 0
	gm.Load(saved)
	ana.Type("/rouse").Opens("pool", "untrained").Lacks("Doc")
}

func TestTyingAChannelNeedsAGMOfBothCampaigns(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.In(2).Does("/campaign create name:North")
	gm.In(2).Does("/campaign gm who:%d", bottest.Ana)
	ana.Type("/campaign use name:North").Refused()
	ana.In(2).Type("/campaign use name:Main").Refused()
	gm.Does("/campaign gm who:%d", bottest.Ana)
	ana.Does("/campaign use name:North")
}
