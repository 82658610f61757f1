package rules_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"bedside/rules"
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
		rules.InComa:          20,
		rules.BleedingOut:     30,
		rules.InExtendedShock: 40,
		rules.Unconscious:     50,
		rules.BrieflyAwake:    60,
		rules.Incapacitated:   70,
		rules.Stunned:         80,
		rules.Awake:           90,
	})
	pinned(t, map[rules.Purpose]uint8{
		rules.PlainRoll:           0,
		rules.ToRouse:             1,
		rules.ToStabilize:         2,
		rules.ToStayUp:            3,
		rules.ToWakeThemselves:    4,
		rules.ToHelp:              5,
		rules.ToGiveFirstAid:      6,
		rules.ToGiveIntensiveCare: 7,
	})
	pinned(t, map[rules.TrackCause]uint8{
		rules.Wounded:    0,
		rules.Bled:       1,
		rules.Healed:     2,
		rules.Mended:     3,
		rules.Resized:    4,
		rules.Corrected:  5,
		rules.Downgraded: 6,
	})
	pinned(t, map[rules.Cause]uint8{
		rules.OfWounds:              0,
		rules.OfBleeding:            1,
		rules.OfShock:               2,
		rules.OfFailedComa:          3,
		rules.OfFailedExtendedShock: 4,
		rules.OfBloodLoss:           5,
		rules.OfFailedInfection:     6,
	})
	pinned(t, map[rules.Ailment]uint8{
		rules.OfComa:          0,
		rules.OfExtendedShock: 1,
		rules.OfInfection:     2,
	})
	pinned(t, map[rules.Factor]uint8{
		rules.FromTrait:       0,
		rules.FromGiven:       1,
		rules.FromCourse:      2,
		rules.FromUnskilled:   3,
		rules.FromWounds:      4,
		rules.FromWillpower:   5,
		rules.FromModifier:    6,
		rules.FromAggravated:  7,
		rules.FromAttempts:    8,
		rules.FromGlancing:    9,
		rules.FromRetest:      10,
		rules.FromCare:        11,
		rules.FromFatigue:     12,
		rules.FromHelp:        13,
		rules.FromBotchedHelp: 14,
		rules.FromMultiple:    15,
		rules.FromEarlierTry:  16,
		rules.FromWoundKind:   17,
		rules.FromNursing:     18,
		rules.FromImpairment:  19,
	})
	pinned(t, map[rules.Trait]uint8{
		rules.Health:       0,
		rules.Stamina:      1,
		rules.Resolve:      2,
		rules.Dexterity:    3,
		rules.Medicine:     4,
		rules.Endurance:    5,
		rules.Will:         6,
		rules.HealingBase:  7,
		rules.ShockSkill:   8,
		rules.Fatigue:      9,
		rules.Intelligence: 10,
		rules.Strength:     11,
		rules.Physician:    12,
	})
	pinned(t, map[rules.Injuries]uint8{
		rules.NormalInjuries:    0,
		rules.PrecludedInjuries: 1,
		rules.EasyInjuries:      2,
	})
	pinned(t, map[rules.StabilizeRule]uint8{
		rules.CoreStabilizing:     0,
		rules.ExtendedStabilizing: 1,
	})
	pinned(t, map[rules.PatientRoll]uint8{
		rules.NoPatientRoll: 0,
		rules.SecondChance:  1,
		rules.Confirms:      2,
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
	pinned(t, map[sohl.Part]uint8{sohl.Head: 1, sohl.Torso: 2, sohl.Arm: 3, sohl.Leg: 4})
	locations := "skull,eye,nose,neck,cheek,ear,mouth,jaw,thorax,abdomen,pelvis,shoulder,thigh,elbow,hand,knee,foot,upper arm,forearm,calf"
	for i, name := range strings.Split(locations, ",") {
		equal(t, "the location stored as "+strconv.Itoa(i+1), sohl.Location(i+1).String(), name)
	}
}

func TestStoredFieldsKeepTheirKeys(t *testing.T) {
	// Each type's fields are in the order of their keys, from 1.
	for stored, fields := range map[reflect.Type]string{
		reflect.TypeFor[rules.Character](): "Sheet Dead Lead Track KnockedOut Stable Stabilizing Mending Attempts LastRouseFailed KeptUp " +
			"BriefFor RuledOutFor Secrets Shock Wound RetestIn ExtendedShock Coma Weariness Rested Spared " +
			"FirstAid FirstAidIn IntensiveCare Nursing Wounds BloodLost BloodIn Infection LastingHarm",
		reflect.TypeFor[rules.Sheet]():               "Undying Scores",
		reflect.TypeFor[rules.Secrets]():             "Injuries WakeIn Foreseen",
		reflect.TypeFor[rules.ForeseenRoll]():        "Test Wait",
		reflect.TypeFor[rules.Foreseen]():            "Rolls First Last Dies",
		reflect.TypeFor[rules.Course]():              "HR NextRoll",
		reflect.TypeFor[rules.Coma]():                "HR NextRoll Spent Care",
		reflect.TypeFor[rules.Settings]():            "Edition StabilizeRule PatientRoll AwakeMinutes PlayerDice",
		reflect.TypeFor[rules.Term]():                "Factor Value Trait Times",
		reflect.TypeFor[rules.Thrown]():              "Purpose Sum Throw",
		reflect.TypeFor[rules.Unconfirmed]():         "Missing",
		reflect.TypeFor[rules.Damaged]():             "Amount Kind",
		reflect.TypeFor[rules.TrackStarted]():        "Boxes",
		reflect.TypeFor[rules.TrackChanged]():        "How From To",
		reflect.TypeFor[rules.StabilizingGathered](): "Have Need",
		reflect.TypeFor[rules.Became]():              "Condition",
		reflect.TypeFor[rules.LeadCancelled]():       "Lead",
		reflect.TypeFor[rules.Test]():                "Sum Test",
		reflect.TypeFor[rules.ShockTested]():         "Wound Glancing Index Final Test From To",
		reflect.TypeFor[rules.Retested]():            "Test From To",
		reflect.TypeFor[rules.CourseBegan]():         "Ailment Course Wound",
		reflect.TypeFor[rules.CourseRolled]():        "Ailment Test From To",
		reflect.TypeFor[rules.CourseEnded]():         "Ailment Days",
		reflect.TypeFor[rules.Rested]():              "From To",
		reflect.TypeFor[rules.Died]():                "Cause",
		reflect.TypeFor[rules.InjuriesRuled]():       "Injuries",
		reflect.TypeFor[rules.WakeRuled]():           "In",
		reflect.TypeFor[rules.PutUnder]():            "For",
		reflect.TypeFor[rules.AttemptsRuled]():       "Count",
		reflect.TypeFor[rules.ShockRuled]():          "State",
		reflect.TypeFor[rules.ComaCorrected]():       "Coma",
		reflect.TypeFor[rules.Description]():         "Location Side Aspect Level",
		reflect.TypeFor[rules.Wound]():               "Location Side Aspect Level HR Treated Clean MayLast Age Bleeding Number",
		reflect.TypeFor[rules.Bleeding]():            "NextTest Tried Eased Stopping Now",
		reflect.TypeFor[rules.Impairment]():          "Part Side Penalty",
		reflect.TypeFor[rules.IntensiveCare]():       "Pool NextRoll Successes",
		reflect.TypeFor[rules.Nursing]():             "Now Bonus",
		reflect.TypeFor[rules.WoundTaken]():          "Wound Bleeds Impact",
		reflect.TypeFor[rules.Staunched]():           "Test Wound",
		reflect.TypeFor[rules.BloodLossTested]():     "Test Wound Lost From To Stopped",
		reflect.TypeFor[rules.BloodRegainTested]():   "Test From To",
		reflect.TypeFor[rules.Treated]():             "Test Wound HR Bleeds",
		reflect.TypeFor[rules.HealingTested]():       "Test Wound",
		reflect.TypeFor[rules.WoundFestered]():       "Wound",
		reflect.TypeFor[rules.WoundHealed]():         "Wound Days Harm",
		reflect.TypeFor[rules.WoundRuled]():          "Wound",
		reflect.TypeFor[rules.InfectionRuled]():      "HR",
		reflect.TypeFor[rules.BloodRuled]():          "Lost",
		reflect.TypeFor[rules.Gathered]():            "Have Need",
		reflect.TypeFor[rules.IntensiveCareBegan]():  "Sum Pool",
		reflect.TypeFor[rules.Nursed]():              "Test Bonus",
		reflect.TypeFor[nwod.Track]():                "Boxes Aggravated Lethal Bashing",
		reflect.TypeFor[nwod.Pool]():                 "Size Again Rote Edition",
		reflect.TypeFor[nwod.Throw]():                "Pool First Rerolled Added Successes Result",
		reflect.TypeFor[sohl.Wound]():                "ShockValue InjuryLevel",
		reflect.TypeFor[sohl.Test]():                 "Target Roll Grade",
	} {
		for i, name := range strings.Fields(fields) {
			f, _ := stored.FieldByName(name)
			if key := strconv.Itoa(i + 1); !strings.HasPrefix(f.Tag.Get("cbor"), key+",keyasint") {
				t.Errorf("%v.%s is stored under key %s, but its tag is %q", stored, name, key, f.Tag)
			}
		}
	}
}
