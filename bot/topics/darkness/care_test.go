package darkness_test

import (
	"testing"

	"bedside/bot/bottest"
)

func withPat(t *testing.T, lines ...string) (gm, ana, bob bottest.Seat) {
	gm, ana, bob = bottest.Server(t)
	ana.Does("/character add name:Pat health:7")
	for _, line := range lines {
		gm.Does("%s", line)
	}
	return gm, ana, bob
}

const (
	twoLethal  = "/damage character:Pat amount:2 type:lethal"
	twoBashing = "/damage character:Pat amount:2 type:bashing"
	ofAKnight  = "/character edit character:Pat healing-base:12"
	inAComa    = "/coma start character:Pat location:skull injury-level:3 dice:1"
)

func TestFirstAidGathersSuccessesAndClearsOneBoxADay(t *testing.T) {
	gm, ana, _ := withPat(t, twoLethal)
	ana.Type("/care first-aid patient:Pat pool:3").Refused("only bashing")
	gm.Does(twoBashing)
	gm.Does("/care first-aid patient:Pat pool:3 dice:8 8 8").Has("3 of the 4")
	gm.Does("/care first-aid patient:Pat pool:3 dice:8 2 2").Has("2 lethal, 1 bashing")
	ana.Type("/care first-aid patient:Pat pool:3").Refused("one box a day")
}

func TestFirstAidSharesTheMinuteWithStabilising(t *testing.T) {
	gm, ana, _ := withPat(t, twoLethal, twoBashing, "/character add name:Guard", "/damage character:Guard amount:7 type:lethal")
	ana.Type("/care first-aid patient:Guard pool:3").Refused("bleeding")
	ana.Does("/care first-aid patient:Pat pool:1")
	ana.Does("/time show").Has("00:00")
	ana.Type("/stabilize patient:Guard pool:1").Refused("roll for this minute")
	gm.Does("/time advance span:1m")
	ana.Does("/stabilize patient:Guard pool:1")
}

func TestAPatientGivesThemselfFirstAidOnlyWhileAwake(t *testing.T) {
	gm, ana, _ := withPat(t, twoLethal, twoBashing, "/character edit character:Pat dexterity:3 medicine:2")
	ana.Presses(ana.Does("/status character:Pat"), "First aid").Public().Has(`Dexterity 3 \+ Medicine 2`)
	gm.Does("/undo")
	gm.Does("/ruling unconscious character:Pat")
	ana.Type("/care first-aid patient:Pat healer:Pat").Refused("able to act")
}

func TestAHelpersLineSaysThatTheyHelp(t *testing.T) {
	gm, _, _ := withPat(t, twoBashing, "/character add name:Doc count:2 dexterity:1 medicine:1")
	gm.Does("/care first-aid patient:Pat healer:Doc 1 helpers:Doc 2 dice:8 2 8 8 2").Has("^Doc 2 helps: ", "^Doc 1: ", "1 bashing")
}

func TestIntensiveCareRollsEachHour(t *testing.T) {
	gm, ana, _ := withPat(t, "/character add name:Doc intelligence:1 medicine:2", "/character add name:Porter medicine:1")
	gm.Type("/care intensive patient:Pat pool:3").Refused("lethal or aggravated")
	gm.Type("/care stop patient:Pat").Refused("nothing to stop")
	gm.Does(twoLethal)
	gm.Type("/care intensive patient:Pat healer:Porter").Opens("intelligence").Has("Porter")
	gm.Does("/care intensive patient:Pat healer:Doc").Has(`Intelligence 1 \+ Medicine 2`)
	gm.Does("/character edit character:Doc medicine:5")
	gm.Does("/time advance span:1h dice:8 8 8")
	ana.Does("/status character:Pat").Has("Care: .*3 of 5")
	gm.Does("/time advance span:1h dice:8 8 2")
	ana.Does("/status character:Pat").Has("1 lethal, 1 bashing")
	gm.Does("/care stop patient:Pat")
	ana.Does("/status character:Pat").Lacks("Care:")
}

func TestANurseIsWorthATenthOfTheirMasteryLessFour(t *testing.T) {
	gm, ana, _ := withPat(t, ofAKnight)
	ana.Type("/care nurse patient:Pat physician:72").Refused("only a coma")
	gm.Does(inAComa)
	for roll, worth := range map[int]string{75: "1", 73: "2", 72: "3", 70: "4"} {
		gm.Does("/care nurse patient:Pat physician:72 dice:%d", roll).Has(`Care: nursing \+` + worth).Lacks(`\[Nurse\]`)
		ana.Type("/care nurse patient:Pat physician:72").Refused("one at a time")
		gm.Does("/care stop patient:Pat").Has(`\[Nurse\]`)
	}
	gm.Does("/care nurse patient:Pat physician:72 dice:70")
	gm.Does("/coma-advance character:Pat dice:52 1").Has("Marginal Success")
}

func TestNobodyNursesThemself(t *testing.T) {
	_, ana, _ := withPat(t, ofAKnight, "/character edit character:Pat physician:60", "/ruling infection character:Pat hr:4")
	ana.Type("/care nurse patient:Pat healer:Pat").Refused("own healer", "physician")
	form := ana.Presses(ana.Does("/status character:Pat"), "Nurse").Opens("physician")
	ana.Fills(form, "72").Public().Has("has a nurse")
}

func TestCareInAHospitalHasNoneOfTheOtherGamesWords(t *testing.T) {
	gm, _, _ := withPat(t, twoLethal)
	for _, line := range []string{
		twoBashing, "/care first-aid patient:Pat pool:3", "/care intensive patient:Pat pool:5", "/status", "/status character:Pat",
		"/time advance span:2h", "/care stop patient:Pat", "/time advance span:30d", "/history",
	} {
		gm.Does("%s", line).Lacks(`\bHR\b|Physician|nurs|shock|infect|staunch|untreated|impairment|weakness|Healing Test|Blood lost`)
	}
}
