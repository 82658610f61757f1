package rules

import (
	"math"

	"math/rand/v2"

	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/sohl"
)

const (
	// GoodMargin is the margin at which an estimate stops.
	GoodMargin = 0.02
	// deviations is how many standard deviations make a margin that holds 99 times in 100.
	deviations = 2.58
	// batch is how many runs are made between checks of the margin. It uses up whole decks of both the d10 and the d100.
	batch = int(dice.D100)

	// Work bounds the time that an estimate takes. One step costs stepWork, and one more for each wound.
	stepWork = 20
	// workToLive and workToClear are the work after which each kind of estimate begins no further batch.
	workToLive  = 36_000 * stepWork
	workToClear = 10_000 * stepWork
)

// A trial is a patient being played forward, and the work that all of their runs have taken.
type trial struct {
	action
	work int
}

// estimate plays a patient forward many times from a fixed seed, and gives the share of runs that end well.
// Where the work runs out first, the margin is wider than GoodMargin.
func estimate(patient Character, endsWell func(*trial) bool, mostWork int) *Chance {
	cards := &decks{shuffler: rand.New(rand.NewPCG(1, 1))}
	run := new(trial)
	run.begin(Referee{Dice: cards}, patient)
	wounds := make([]sohl.Wound, len(patient.Wounds))
	runs, well := 0, 0
	for {
		for range batch {
			copy(wounds, patient.Wounds)
			run.Character = patient
			run.Wounds = wounds
			clear(cards.used[:])
			if endsWell(run) {
				well++
			}
		}
		runs += batch
		chance := &Chance{Share: float64(well) / float64(runs), Margin: margin(well, runs)}
		if chance.Margin <= GoodMargin || run.work >= mostWork {
			return chance
		}
	}
}

// margin is half the width of the Agresti-Coull interval, which stays sound where nearly every run ends one way.
func margin(well, runs int) float64 {
	const padding = deviations * deviations
	padded := float64(runs) + padding
	share := (float64(well) + padding/2) / padded
	return deviations * math.Sqrt(share*(1-share)/padded)
}

// nextThatMatters is the time until the next timer, ignoring Healing Tests while an infection suspends them.
func (t *trial) nextThatMatters() (soonest core.Minutes) {
	for timer, left := range t.Running() {
		if timer != sohl.ToHealingTest || !t.Infection.Running() {
			soonest = core.Sooner(soonest, left)
		}
	}
	return soonest
}

// liveOn lives a span in which nothing matters until the last minute, and keeps no events.
func (t *trial) liveOn(span core.Minutes) {
	// live must not be given a span that passes a Healing Test, even a skipped one.
	if test := t.SoHL().UntilHealingTest(); 0 < test && test < span {
		t.pass(span-1, new(t.timesLeft()))
		span = 1
	}
	t.work += stepWork + len(t.Wounds)
	t.Events = t.Events[:0]
	t.live(span, new(t.timesLeft()))
}

// decks are fair dice that even out luck between runs: every run's first d100 is dealt from one shuffled
// deck of its faces, every second from another, and so on. Fewer runs then give a truer share.
type decks struct {
	shuffler *rand.Rand
	// left holds the undealt faces of each die's decks, and used counts the decks that this run has drawn on.
	left [dice.D100 + 1][][]int
	used [dice.D100 + 1]int
}

func (d *decks) Roll(die dice.Die) int {
	if d.used[die] == len(d.left[die]) {
		d.left[die] = append(d.left[die], nil)
	}
	deck := d.left[die][d.used[die]]
	if len(deck) == 0 {
		deck = d.shuffler.Perm(int(die))
	}
	d.left[die][d.used[die]] = deck[1:]
	d.used[die]++
	return deck[0] + 1
}
