package rules_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Databases hold the numbers in this file. Add to them, but never change one.

func pinned[T ~uint8](t *testing.T, numbers map[T]uint8) {
	t.Helper()
	for constant, want := range numbers {
		if uint8(constant) != want {
			t.Errorf("the %T that is stored as %d has become %d", constant, want, uint8(constant))
		}
	}
}

func TestStoredConstantsKeepTheirNumbers(t *testing.T) {
	pinned(t, map[rules.Condition]uint8{
		rules.Dead:            10,
		rules.InTorpor:        15,
		rules.InComa:          20,
		rules.BleedingOut:     30,
		rules.InExtendedShock: 40,
		rules.Unconscious:     50,
		rules.BrieflyAwake:    60,
		rules.Incapacitated:   70,
		rules.Stunned:         80,
		rules.Awake:           90,
	})
	pinned(t, map[nwod.Purpose]uint8{
		nwod.PlainRoll:           0,
		nwod.ToRouse:             1,
		nwod.ToStabilize:         2,
		nwod.ToStayUp:            3,
		nwod.ToWakeThemselves:    4,
		nwod.ToHelp:              5,
		nwod.ToGiveFirstAid:      6,
		nwod.ToGiveIntensiveCare: 7,
	})
	pinned(t, map[nwod.TrackCause]uint8{
		nwod.Struck:     0,
		nwod.Bled:       1,
		nwod.Healed:     2,
		nwod.Mended:     3,
		nwod.Resized:    4,
		nwod.Corrected:  5,
		nwod.Downgraded: 6,
	})
	pinned(t, map[core.Cause]uint8{
		core.OfDamage:              0,
		core.OfBleedingOut:         1,
		core.OfShock:               2,
		core.OfFailedComa:          3,
		core.OfFailedExtendedShock: 4,
		core.OfBloodLoss:           5,
		core.OfFailedInfection:     6,
	})
	pinned(t, map[sohl.Ailment]uint8{
		sohl.OfComa:          0,
		sohl.OfExtendedShock: 1,
		sohl.OfInfection:     2,
	})
	pinned(t, map[core.Factor]uint8{
		core.FromTrait:        0,
		core.FromGiven:        1,
		core.FromCourse:       2,
		core.FromUnskilled:    3,
		core.FromWoundPenalty: 4,
		core.FromWillpower:    5,
		core.FromModifier:     6,
		core.FromAggravated:   7,
		core.FromAttempts:     8,
		core.FromGlancing:     9,
		core.FromRetest:       10,
		core.FromCare:         11,
		core.FromFatigue:      12,
		core.FromHelp:         13,
		core.FromBotchedHelp:  14,
		core.FromMultiple:     15,
		core.FromEarlierTry:   16,
		core.FromWoundKind:    17,
		core.FromNursing:      18,
		core.FromImpairment:   19,
	})
	pinned(t, map[core.Trait]uint8{
		nwod.Health:       0,
		nwod.Stamina:      1,
		nwod.Resolve:      2,
		nwod.Dexterity:    3,
		nwod.Medicine:     4,
		sohl.Endurance:    5,
		sohl.Will:         6,
		sohl.HealingBase:  7,
		sohl.ShockSkill:   8,
		sohl.Fatigue:      9,
		nwod.Intelligence: 10,
		sohl.Strength:     11,
		sohl.Physician:    12,
		nwod.IronStamina:  13,
	})
	pinned(t, map[nwod.Injuries]uint8{
		nwod.NormalInjuries:    0,
		nwod.PrecludedInjuries: 1,
		nwod.EasyInjuries:      2,
	})
	pinned(t, map[nwod.StabilizeRule]uint8{
		nwod.CoreStabilizing:     0,
		nwod.ExtendedStabilizing: 1,
	})
	pinned(t, map[nwod.PatientRoll]uint8{
		nwod.NoPatientRoll: 0,
		nwod.SecondChance:  1,
		nwod.Confirms:      2,
	})
	pinned(t, map[nwod.Edition]uint8{
		nwod.FirstEdition:  0,
		nwod.SecondEdition: 1,
	})
	pinned(t, map[nwod.Again]uint8{
		nwod.TenAgain:   0,
		nwod.NineAgain:  1,
		nwod.EightAgain: 2,
		nwod.NoAgain:    3,
	})
	pinned(t, map[nwod.Result]uint8{
		nwod.DramaticFailure:    0,
		nwod.Failure:            1,
		nwod.Success:            2,
		nwod.ExceptionalSuccess: 3,
	})
	pinned(t, map[nwod.Damage]uint8{
		nwod.NoDamage:   0,
		nwod.Bashing:    1,
		nwod.Lethal:     2,
		nwod.Aggravated: 3,
	})
	pinned(t, map[sohl.Shock]uint8{
		sohl.NoShock:       0,
		sohl.Stunned:       1,
		sohl.Incapacitated: 2,
		sohl.Unconscious:   3,
		sohl.Dead:          4,
	})
	pinned(t, map[sohl.Grade]uint8{
		sohl.CriticalFailure: 0,
		sohl.MarginalFailure: 1,
		sohl.MarginalSuccess: 2,
		sohl.CriticalSuccess: 3,
	})
	pinned(t, map[sohl.Aspect]uint8{sohl.Blunt: 1, sohl.Edged: 2, sohl.Piercing: 3, sohl.Fire: 4})
	pinned(t, map[sohl.Side]uint8{sohl.NoSide: 0, sohl.Left: 1, sohl.Right: 2})
	pinned(t, map[sohl.BodyPart]uint8{sohl.Head: 1, sohl.Torso: 2, sohl.Arm: 3, sohl.Leg: 4})
	for i, name := range []string{"mortal", "quick-healer", "werewolf", "vampire", "not mortal"} {
		equal(t, "the kind stored as "+strconv.Itoa(i), nwod.Kind(i).String(), name)
	}
	locations := "skull,eye,nose,neck,cheek,ear,mouth,jaw,thorax,abdomen,pelvis,shoulder,thigh,elbow,hand,knee,foot,upper arm,forearm,calf"
	for i, name := range strings.Split(locations, ",") {
		equal(t, "the location stored as "+strconv.Itoa(i+1), sohl.Location(i+1).String(), name)
	}
}

func TestStoredFieldsKeepTheirKeys(t *testing.T) {
	// Each type's fields are in the order of their keys, from 1.
	for stored, fields := range map[reflect.Type]string{
		reflect.TypeFor[rules.Character](): "Sheet Dead Ahead Track KnockedOut Stable Stabilizing Mending Attempts LastRouseFailed KeptUp " +
			"BriefFor RuledOutFor Secrets Shock Trauma RetestIn ExtendedShock Coma Weariness Rested Spared " +
			"FirstAid FirstAidIn IntensiveCare Nursing Wounds BloodLost BloodIn Infection LastingHarm",
		reflect.TypeFor[core.Sheet]():               "NotMortal Scores Kind",
		reflect.TypeFor[rules.Secrets]():            "Injuries WakeIn Foreseen",
		reflect.TypeFor[sohl.ForeseenRoll]():        "Test Days",
		reflect.TypeFor[sohl.Foreseen]():            "Rolls First Last Dies",
		reflect.TypeFor[sohl.Course]():              "HR NextRoll",
		reflect.TypeFor[sohl.Coma]():                "HR NextRoll Spent Care",
		reflect.TypeFor[rules.Settings]():           "Edition StabilizeRule PatientRoll AwakeMinutes PlayerDice",
		reflect.TypeFor[core.Term]():                "Factor Value Trait Times",
		reflect.TypeFor[nwod.Thrown]():              "Purpose Sum Throw",
		reflect.TypeFor[nwod.Unconfirmed]():         "Missing",
		reflect.TypeFor[nwod.Damaged]():             "Amount Kind",
		reflect.TypeFor[nwod.TrackStarted]():        "Boxes",
		reflect.TypeFor[nwod.TrackChanged]():        "How From To",
		reflect.TypeFor[nwod.StabilizingGathered](): "Have Need",
		reflect.TypeFor[rules.Became]():             "Condition",
		reflect.TypeFor[core.ReturnedToPresent]():   "Ahead",
		reflect.TypeFor[sohl.Test]():                "Sum Graded",
		reflect.TypeFor[sohl.ShockTested]():         "Trauma Glancing Index Final Test From To",
		reflect.TypeFor[sohl.Retested]():            "Test From To",
		reflect.TypeFor[sohl.CourseBegan]():         "Ailment Course Trauma",
		reflect.TypeFor[sohl.CourseRolled]():        "Ailment Test From To",
		reflect.TypeFor[sohl.CourseEnded]():         "Ailment Days",
		reflect.TypeFor[sohl.Rested]():              "From To",
		reflect.TypeFor[core.Died]():                "Cause",
		reflect.TypeFor[nwod.InjuriesRuled]():       "Injuries",
		reflect.TypeFor[rules.WakeRuled]():          "In",
		reflect.TypeFor[rules.PutUnder]():           "For",
		reflect.TypeFor[nwod.AttemptsRuled]():       "Count",
		reflect.TypeFor[sohl.ShockRuled]():          "State",
		reflect.TypeFor[sohl.ComaCorrected]():       "Coma",
		reflect.TypeFor[sohl.Description]():         "Location Side Aspect Level",
		reflect.TypeFor[sohl.Wound]():               "Location Side Aspect Level HR Treated Clean MayLast Age Bleeding Number",
		reflect.TypeFor[sohl.Bleeding]():            "NextTest Tried Eased Stopping Now",
		reflect.TypeFor[sohl.Impairment]():          "BodyPart Side Penalty",
		reflect.TypeFor[nwod.IntensiveCare]():       "Pool NextRoll Successes",
		reflect.TypeFor[sohl.Nursing]():             "Now Bonus",
		reflect.TypeFor[sohl.WoundTaken]():          "Wound Bleeds Impact",
		reflect.TypeFor[sohl.Staunched]():           "Test Wound",
		reflect.TypeFor[sohl.BloodLossTested]():     "Test Wound Lost From To Stopped",
		reflect.TypeFor[sohl.BloodRegainTested]():   "Test From To",
		reflect.TypeFor[sohl.Treated]():             "Test Wound HR Bleeds",
		reflect.TypeFor[sohl.HealingTested]():       "Test Wound",
		reflect.TypeFor[sohl.WoundFestered]():       "Wound",
		reflect.TypeFor[sohl.WoundHealed]():         "Wound Days Harm",
		reflect.TypeFor[sohl.WoundRuled]():          "Wound",
		reflect.TypeFor[sohl.InfectionRuled]():      "HR",
		reflect.TypeFor[sohl.BloodRuled]():          "Lost",
		reflect.TypeFor[nwod.Gathered]():            "Have Need",
		reflect.TypeFor[nwod.IntensiveCareBegan]():  "Sum Pool",
		reflect.TypeFor[sohl.Nursed]():              "Test Bonus",
		reflect.TypeFor[nwod.Track]():               "Boxes Aggravated Lethal Bashing",
		reflect.TypeFor[nwod.Pool]():                "Size Again Rote Edition",
		reflect.TypeFor[nwod.Throw]():               "Pool First Rerolled Added Successes Result",
		reflect.TypeFor[sohl.Trauma]():              "ShockValue InjuryLevel",
		reflect.TypeFor[sohl.Graded]():              "Target Roll Grade",
	} {
		for i, name := range strings.Fields(fields) {
			f, _ := stored.FieldByName(name)
			if key := strconv.Itoa(i + 1); !strings.HasPrefix(f.Tag.Get("cbor"), key+",keyasint") {
				t.Errorf("%v.%s is stored under key %s, but its tag is %q", stored, name, key, f.Tag)
			}
		}
	}
}
