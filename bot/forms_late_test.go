package bot_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store/archive"
)

// A formKind is one way to open a form, and what the rules let it change.
type formKind struct {
	label string
	// of is the character whose card opens it, and whose values its fields show.
	of        string
	forPlayer bool
	// shows gives what may be typed in each field that holds a value of theirs, and asks in each other field.
	shows, asks map[string]string
	// derives matches the values that the rules may change besides.
	derives string
	// open, unless nil, opens it otherwise than by its label.
	open func(gm, by bottest.Seat) bottest.Reply
}

func fromStatus(label string) func(gm, by bottest.Seat) bottest.Reply {
	return func(_, by bottest.Seat) bottest.Reply { return by.Presses(by.Does("/status"), label) }
}

type typings = map[string]string

var formKinds = []formKind{
	{label: "Edit", of: "Pat", forPlayer: true, shows: typings{"stamina": "{2|3|4|+1|lots}", "dexterity": "{1|2|3|}", "medicine": "{1|2|3|}", "kind": "{mortal|werewolf}"}},
	{label: "Edit", of: "Kay", forPlayer: true, shows: typings{"strength": "{10|14|-1}", "physician": "{30|40|}", "shock": "{60|70|+5}"}},
	{label: "Track", of: "Pat", shows: typings{"aggravated": "{0|1|}", "lethal": "{1|3|+1}", "bashing": "{0|2|4|lots}"}},
	{label: "Coma", of: "Cal", shows: typings{"hr": "{2|3|4}", "days": "{1|2|+1}", "care": "{-5|5|10}"}},
	{label: "Wounds", of: "Kay", shows: typings{"injury-level": "{1|2|3|9}"}},
	{label: "Shock", of: "Kay", shows: typings{"state": "{none|stunned|incapacitated}"}},
	{label: "Blood", of: "Kay", shows: typings{"lost": "{0|1|2|+1}"}},
	{label: "Infection", of: "Kay", shows: typings{"hr": "{3|4|5}"}},
	{label: "Attempts", of: "Kit", shows: typings{"count": "{1|2|3|+1}"}},
	{label: "Injuries", of: "Kit", shows: typings{"waking": "{normal|precluded|easy}"}},
	{label: "Damage", of: "Pat", forPlayer: true, asks: typings{"amount": "{1|2|lots}", "type": "lethal"}, derives: "Pat lethal"},
	{label: "Heal", of: "Pat", forPlayer: true, asks: typings{"amount": "1", "type": "{lethal|}"}, derives: "Pat (lethal|bashing|aggravated)"},
	{label: "Wound", of: "Wyn", forPlayer: true, asks: typings{"location": "calf", "aspect": "blunt", "impact": "{1|2|lots}"}, derives: "Wyn (wounds|injury-level|state)"},
	{label: "Damage to someone new", open: fromStatus("Damage"), asks: typings{"character": "{Ogre|Troll|Wight|Ghoul}", "amount": "1", "type": "bashing"}, derives: "(Ogre|Troll|Wight|Ghoul) .*"},
	{
		label: "Pass time", asks: typings{"span": "{1m|10m|10m|soon}"}, derives: "clock|Mook.*|.* (bashing|lethal|state)",
		open: func(gm, by bottest.Seat) bottest.Reply {
			// A bleeder makes a long span a question.
			name := fmt.Sprint("Mook ", len(gm.Campaign().Characters))
			gm.Does("/character add name:%s", name)
			gm.Does("/damage character:%s amount:7 type:lethal", name)
			return fromStatus("Pass time")(gm, by)
		},
	},
	{
		label: "a number", asks: typings{"pool": "{2|3|lots}"}, derives: "Kit count",
		open: func(_, by bottest.Seat) bottest.Reply { return by.Type("/rouse patient:Kit") },
	},
	{
		label: "a trait", of: "Ida", forPlayer: true, shows: typings{"dexterity": "{3|4|lots}"}, derives: "Kit count",
		open: func(gm, by bottest.Seat) bottest.Reply {
			gm.Fills(gm.Presses(sheetOf(gm, "Ida"), "Edit"), "dexterity:")
			return by.Type("/rouse patient:Kit healer:Ida")
		},
	},
}

// meanwhile are the changes that others make while forms are open.
var meanwhile = []string{
	"/character edit character:Pat stamina:{2|3|5} medicine:{1|4}",
	"/character edit character:Pat dexterity:{1|4} kind:{mortal|werewolf}",
	"/character edit character:Kay strength:{11|15} shock:{65|75}",
	"/character edit character:Ida dexterity:{2|5}",
	"/damage character:Pat amount:1 type:{bashing|lethal|aggravated}",
	"/coma set character:Cal hr:{2|3|4} care:{0|20}",
	"/wound set character:Kay wound:calf injury-level:{1|2|3}",
	"/shock set character:Kay state:{none|stunned|incapacitated}",
	"/ruling blood character:Kay lost:{0|1|2}",
	"/ruling infection character:Kay hr:{3|4|5}",
	"/ruling attempts character:Kit count:{1|2|4}",
	"/ruling injuries character:Kit waking:{normal|precluded|easy}",
	"/time advance span:1m",
}

// formValues lists what forms can change, by character and field, as a field would show it.
func formValues(saved archive.Archive) map[string]string {
	values := map[string]string{"clock": fmt.Sprint(saved.Clock)}
	traits := map[string]core.Trait{
		"stamina": nwod.Stamina, "dexterity": nwod.Dexterity, "medicine": nwod.Medicine, "health": nwod.Health,
		"shock": sohl.ShockSkill, "strength": sohl.Strength, "physician": sohl.Physician, "healing-base": sohl.HealingBase,
	}
	for _, c := range saved.Characters {
		own := map[string]any{
			"kind": nwod.KindOf(&c.Sheet), "count": c.Attempts, "waking": c.Secrets.Injuries, "state": c.Shock,
			"lost": c.BloodLost, "wounds": len(c.Wounds), "hr": int(c.Infection.HR),
		}
		for name, trait := range traits {
			if value, given := c.Sheet.Given(trait); given {
				own[name] = value
			}
		}
		for _, kind := range nwod.Damages {
			own[kind.String()] = c.Track.Count(kind)
		}
		if c.Coma.Running() {
			own["hr"] = int(c.Coma.HR)
			own["days"] = c.Coma.Days()
			own["care"] = c.Coma.Care
		}
		if len(c.Wounds) > 0 {
			own["injury-level"] = int(c.Wounds[0].Level)
		}
		for name, value := range own {
			values[c.Name+" "+name] = fmt.Sprint(value)
		}
	}
	return values
}

// An errand is what someone set out to do with a form. It lasts through every question and Fill in that follows.
type errand struct {
	formKind
	by      bottest.Seat
	clock   string
	applied bool
}

// A pending is an open form, or a question that followed one.
type pending struct {
	*errand
	reply bottest.Reply
	// button is the question's label to press, or "" for a form.
	button string
	// seen are the values when the form opened, and sent is what its fields hold.
	seen, sent map[string]string
}

// means is the value that a field asks for.
func (p *pending) means(field string) string {
	sent := p.sent[field]
	by, err := strconv.Atoi(sent)
	isSigned := strings.HasPrefix(sent, "+") || strings.HasPrefix(sent, "-") && field != "care"
	switch {
	case sent == "" && p.label == "Track":
		return "0"
	case err == nil && isSigned:
		was, _ := strconv.Atoi(p.seen[p.of+" "+field])
		return strconv.Itoa(was + by)
	}
	return sent
}

type formPlay struct {
	*testing.T
	random  *rand.Rand
	gms     []bottest.Seat
	player  bottest.Seat
	waiting []*pending
	tally   map[string]int
}

func (play *formPlay) open(kind formKind) {
	gm := play.gms[0]
	by := play.gms[play.random.IntN(len(play.gms))]
	if kind.forPlayer && play.random.IntN(2) == 0 {
		by = play.player
	}
	var reply bottest.Reply
	switch {
	case kind.open != nil:
		reply = kind.open(gm, by)
	case kind.forPlayer:
		reply = by.Presses(sheetOf(by, kind.of), kind.label)
	default:
		reply = corrects(by, kind.of, kind.label)
	}
	if kind.label == "Wounds" && reply.Form == nil {
		reply = by.Presses(reply, "calf")
	}
	play.typeIn(&errand{formKind: kind, by: by, clock: formValues(gm.Campaign())["clock"]}, reply, nil)
}

// typeIn fills in a form and leaves it open. One that Fill in has opened follows an earlier one.
func (play *formPlay) typeIn(e *errand, reply bottest.Reply, earlier *pending) {
	if reply.Form == nil {
		play.Fatalf("%s opened no form:\n%s", e.label, reply.Text())
	}
	p := &pending{errand: e, reply: reply, seen: formValues(e.by.Campaign()), sent: map[string]string{}}
	for _, input := range reply.Form.Inputs {
		key := e.of + " " + input.Name
		choices, isShown := e.shows[input.Name]
		keepsTyping := earlier != nil && earlier.seen[key] == p.seen[key]
		if isShown && !keepsTyping && input.Value != p.seen[key] {
			play.Fatalf("%s should open with %s %q:\n%s", e.label, key, p.seen[key], reply.Text())
		}
		p.sent[input.Name] = input.Value
		if isShown && (len(e.shows) == 1 || play.random.IntN(2) == 0) {
			p.sent[input.Name] = oneOf(play.random, choices)
		}
		if choices, isAsked := e.asks[input.Name]; isAsked {
			p.sent[input.Name] = oneOf(play.random, choices)
		}
	}
	play.waiting = append(play.waiting, p)
}

func (play *formPlay) send(p *pending) {
	before := p.by.Campaign()
	var reply bottest.Reply
	if p.button == "" {
		var values []string
		for field, value := range p.sent {
			values = append(values, field+":"+value)
		}
		reply = p.by.Fills(p.reply, values...)
	} else {
		reply = p.by.Presses(p.reply, p.button)
	}
	after := p.by.Campaign()
	changed := !reflect.DeepEqual(before, after)
	switch {
	case reply.Verdict == command.Faulted:
		play.Fatalf("%s %v faulted", p.label, p.sent)
	case changed && p.applied:
		play.Fatalf("%s %v was applied twice:\n%s", p.label, p.sent, reply.Text())
	case changed:
		reply.Done()
		play.check(p, formValues(before), formValues(after))
		p.applied = true
		play.tally[p.label]++
		play.tally[p.button]++
	case p.applied:
		reply.Refused()
		play.tally["sent again"]++
	case reply.Form != nil:
		play.typeIn(p.errand, reply, p)
		play.tally[p.button]++
	}
	if strings.Contains(reply.Text(), "while your form was open") {
		play.tally["overtaken"]++
	}
	for _, label := range []string{"Fill in", "Add and apply", "Advance anyway"} {
		if reply.Form == nil && strings.Contains(reply.Text(), "["+label+"]") {
			play.waiting = append(play.waiting, &pending{p.errand, reply, label, p.seen, p.sent})
		}
	}
}

func (play *formPlay) check(p *pending, before, after map[string]string) {
	if p.label == "Pass time" && before["clock"] != p.clock {
		play.Fatalf("Pass time opened at %s and was applied at %s", p.clock, before["clock"])
	}
	untyped := maps.Clone(before)
	maps.Copy(untyped, after)
	for field := range p.shows {
		key := p.of + " " + field
		if sent, isInForm := p.sent[field]; !isInForm || sent == p.seen[key] {
			continue
		}
		delete(untyped, key)
		if before[key] != p.seen[key] || after[key] != p.means(field) {
			play.Fatalf("%s showed %s %q and got %q, but it went from %q to %q", p.label, key, p.seen[key], p.sent[field], before[key], after[key])
		}
	}
	derived := regexp.MustCompile("^(" + p.derives + ")$")
	for key := range untyped {
		if before[key] != after[key] && !derived.MatchString(key) {
			play.Fatalf("%s %v changed %s from %q to %q", p.label, p.sent, key, before[key], after[key])
		}
	}
}

func (play *formPlay) round(kind formKind) {
	// Two forms of one kind are the likeliest to collide.
	play.waiting = play.waiting[max(0, len(play.waiting)-2):]
	play.open(kind)
	play.open(kind)
	for range 9 {
		switch n := play.random.IntN(60); {
		case n == 0:
			play.player.Table.Restart()
			play.tally["restart"]++
		case n < 14:
			near := slices.DeleteFunc(slices.Clone(meanwhile), func(line string) bool { return !strings.Contains(line, kind.of) })
			near = append(near, oneOf(play.random, meanwhile...))
			play.gms[1].Type("%s", oneOf(play.random, near...))
		default:
			play.send(play.waiting[play.random.IntN(len(play.waiting))])
		}
	}
}

func TestLateAndRepeatedFormsApplyOnceAndOverwriteNothingUnseen(t *testing.T) {
	// Threes fail every d10 and pass every d100, so the cast stay as their forms need them.
	threes := &loadedDice{}
	threes.face.Store(3)
	table := bottest.New(t, bot.WithDice(threes))
	tally := map[string]int{}
	for seed := range uint64(6) {
		gm, ana, bob := table.Server()
		gm.Does("/campaign gm who:%d", bottest.Bob)
		ana.Does("/character add name:Pat health:50 stamina:2")
		ana.Does("/character add name:Ida medicine:4")
		ana.Does("/character add name:Kay shock:60 healing-base:12 strength:12")
		ana.Does("/character add name:Wyn shock:90 healing-base:12 strength:12")
		gm.Does("/character add name:Kit stamina:2")
		gm.Does("/damage character:Kit amount:7 type:lethal stable:true")
		gm.Does("/ruling attempts character:Kit count:1")
		gm.Does("/wound set character:Kay wound:calf injury-level:2")
		gm.Does("/ruling infection character:Kay hr:4")
		gm.Does("/coma start character:Cal location:skull injury-level:3 healing-base:12")
		play := formPlay{T: t, random: rand.New(rand.NewPCG(seed, 1)), gms: []bottest.Seat{gm, bob}, player: ana, tally: tally}
		t.Log("seed", seed)
		for _, i := range play.random.Perm(len(formKinds)) {
			play.round(formKinds[i])
		}
	}
	wanted := []string{"Fill in", "Add and apply", "Advance anyway", "sent again", "overtaken", "restart"}
	for _, kind := range formKinds {
		wanted = append(wanted, kind.label)
	}
	for _, what := range wanted {
		if tally[what] == 0 {
			t.Errorf("the play never reached %q", what)
		}
	}
	t.Log(tally)
}
