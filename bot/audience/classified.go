package audience

import (
	"reflect"

	"bedside/rules"
	"bedside/store"
)

// This file says who may know each thing. Whatever has no line here is withheld from players,
// and TestEverythingIsClassified fails until it has one.

// characterFields classifies each field of a [store.Character], by the selector that reaches it.
var characterFields = map[string]class{
	"ID":            open,
	"Name":          open,
	"Owner":         open,
	"Hidden":        open,
	"NotifyOff":     open,
	"Removed":       open,
	"Revision":      open,
	"Advanced":      open,
	"Carers.Nurse":  open, // A hidden carer is not named: see [Character.Nurse].
	"Carers.Doctor": open,
	"Dead":          open,
	"Lead":          open,
	"Owed":          open,

	"Sheet.Undying": openIfPlayed,
	"Sheet.Scores":  inPart, // See traits.

	"RuledOutFor":           gmOnly,
	"Secrets.Injuries":      gmOnly,
	"Secrets.WakeIn":        gmOnly,
	"Secrets.Foreseen.Test": gmOnly,
	"Secrets.Foreseen.Wait": gmOnly,

	"Track.Boxes":             open,
	"Track.Aggravated":        open,
	"Track.Lethal":            open,
	"Track.Bashing":           open,
	"KnockedOut":              open,
	"Stable":                  open,
	"Stabilizing":             open,
	"Spared":                  open,
	"Mending":                 gmOnly, // Players get its countdown where timers allows.
	"Attempts":                open,
	"LastRouseFailed":         open,
	"KeptUp":                  open,
	"BriefFor":                open,
	"FirstAid":                open,
	"FirstAidIn":              open,
	"IntensiveCare.Pool":      open,
	"IntensiveCare.NextRoll":  open,
	"IntensiveCare.Successes": open,

	"Shock":                    open,
	"Wound.ShockValue":         open,
	"Wound.InjuryLevel":        open,
	"RetestIn":                 open,
	"ExtendedShock.HR":         open,
	"ExtendedShock.NextRoll":   open,
	"Coma.HR":                  open,
	"Coma.NextRoll":            open,
	"Coma.Spent":               open,
	"Coma.Care":                open,
	"Infection.HR":             open,
	"Infection.NextRoll":       open,
	"Weariness":                open,
	"Rested":                   open,
	"Nursing.Now":              open,
	"Nursing.Bonus":            open,
	"BloodLost":                open,
	"BloodIn":                  open,
	"Wounds.Location":          open,
	"Wounds.Side":              open,
	"Wounds.Aspect":            open,
	"Wounds.Level":             open,
	"Wounds.HR":                open,
	"Wounds.Treated":           open,
	"Wounds.Clean":             open,
	"Wounds.MayLast":           open,
	"Wounds.Age":               open,
	"Wounds.Number":            open,
	"Wounds.Bleeding.Now":      open,
	"Wounds.Bleeding.NextTest": open,
	"Wounds.Bleeding.Tried":    open,
	"Wounds.Bleeding.Eased":    open,
	"Wounds.Bleeding.Stopping": open,
	"LastingHarm.Part":         open,
	"LastingHarm.Side":         open,
	"LastingHarm.Penalty":      open,
}

// asPlainMortal is the character whom players' forecasts for one of the GM's own are about.
// It undoes each secret about their body that a forecast or a button would give away.
func asPlainMortal(c rules.Character) *rules.Character {
	c.Sheet.Undying = false
	return &c
}

// traits classifies each number on a sheet.
var traits = map[rules.Trait]class{
	rules.Health:       openIfPlayed,
	rules.Stamina:      openIfPlayed,
	rules.Resolve:      openIfPlayed,
	rules.Dexterity:    openIfPlayed,
	rules.Intelligence: openIfPlayed,
	rules.Medicine:     openIfPlayed,
	rules.Strength:     openIfPlayed,
	rules.Endurance:    openIfPlayed,
	rules.Will:         openIfPlayed,
	rules.HealingBase:  openIfPlayed,
	rules.ShockSkill:   openIfPlayed,
	rules.Physician:    openIfPlayed,
	rules.Fatigue:      openIfPlayed,
}

// timers classifies each countdown.
var timers = map[rules.Timer]class{
	rules.ToBleed:             open,
	rules.ToMend:              openIfPlayed, // While it counts down to a waking, see timerClass.
	rules.ToRelapse:           open,
	rules.ToComeRound:         gmOnly,
	rules.ToWakeByRuling:      gmOnly,
	rules.ToIntensiveCareRoll: open,
	rules.ToFirstAid:          open,
	rules.ToRetest:            open,
	rules.ToExtendedShockRoll: open,
	rules.ToComaRoll:          open,
	rules.ToLoseBlood:         open,
	rules.ToInfectionRoll:     open,
	rules.ToHealingTest:       openIfPlayed, // Only a mortal has one.
	rules.ToRegainBlood:       open,
	rules.ToRest:              open,
}

// summaryFields classifies each field of a [store.Summary].
var summaryFields = map[string]class{
	"ID":            open,
	"Owner":         open,
	"Hidden":        open,
	"Condition":     open,
	"Signs":         inPart, // See signs.
	"DueAt":         gmOnly, // It counts secret timers too.
	"AheadUntil":    open,
	"DeadSince":     open,
	"MinutesToLive": open,
}

// signs classifies each sign in a summary.
var signs = map[store.Signs]class{
	store.Wounded:              open,
	store.Bleeding:             open,
	store.InOrdinaryShock:      open,
	store.CanHeal:              openIfPlayed,
	store.CanGiveIntensiveCare: openIfPlayed,
	store.IsPhysician:          openIfPlayed,
	store.TakesFirstAid:        openIfPlayed,
	store.InCare:               open,
	store.HasWounds:            open,
	store.WoundBleeds:          open,
	store.Untreated:            open,
	store.Ailing:               open,
	store.LostBlood:            open,
}

// outcomeFields classifies each field of a [store.Outcome] that players may know took place.
// An outcome has no player, so openIfPlayed would mean gmOnly.
var outcomeFields = map[string]class{
	"ID":                 open,
	"Kind":               open,
	"By":                 open,
	"Command":            open,
	"AsGM":               open,
	"Channel":            open,
	"Clock":              open,
	"ForCampaign":        open,
	"Patient":            gmOnly,
	"Tick":               open,
	"Spends.Character":   open,
	"Spends.Person":      open,
	"GMOnly":             open,
	"SecretOf":           open,
	"Undone":             open,
	"Unrecorded":         open,
	"Undoable":           open,
	"Paused":             open,
	"Dice.Drawn":         gmOnly, // It counts hidden characters' dice too.
	"Dice.Entered":       gmOnly,
	"Dice.EnteredUnseen": gmOnly,
	"Dice.OneNumber":     open,
	"Healers.ID":         open, // An outcome with a hidden healer is withheld whole.
	"Healers.Name":       open,
	"Healers.Hidden":     open,
	"Ahead.ID":           open, // A hidden character is left off the list.
	"Ahead.Name":         open,
	"Ahead.Hidden":       open,
	"Ahead.Lived":        open,
	"Events":             inPart, // See events.
	"Parts":              inPart, // Players get a known character's two states and events, and no more.
	"reversal":           inPart, // Only the store can read it.
}

// events classifies each kind of event. An event of the campaign has no player, so there
// openIfPlayed means gmOnly. For one that is open inPart, openPartOf says which part.
var events = map[reflect.Type]class{
	reflect.TypeFor[rules.AttemptsRuled]():       open,
	reflect.TypeFor[rules.Became]():              open,
	reflect.TypeFor[rules.BloodLossTested]():     open,
	reflect.TypeFor[rules.BloodRegainTested]():   open,
	reflect.TypeFor[rules.BloodRuled]():          open,
	reflect.TypeFor[rules.BoxSpared]():           open,
	reflect.TypeFor[rules.CareEnded]():           open,
	reflect.TypeFor[rules.ComaCorrected]():       open,
	reflect.TypeFor[rules.CourseBegan]():         open,
	reflect.TypeFor[rules.CourseEnded]():         open,
	reflect.TypeFor[rules.CourseRolled]():        open,
	reflect.TypeFor[rules.Damaged]():             open,
	reflect.TypeFor[rules.Died]():                open,
	reflect.TypeFor[rules.Gathered]():            open,
	reflect.TypeFor[rules.HealingTested]():       open,
	reflect.TypeFor[rules.InfectionRuled]():      open,
	reflect.TypeFor[rules.IntensiveCareBegan]():  open,
	reflect.TypeFor[rules.LeadCancelled]():       open,
	reflect.TypeFor[rules.Nursed]():              open,
	reflect.TypeFor[rules.Rested]():              open,
	reflect.TypeFor[rules.Retested]():            open,
	reflect.TypeFor[rules.Revived]():             open,
	reflect.TypeFor[rules.ShockRuled]():          open,
	reflect.TypeFor[rules.ShockTested]():         open,
	reflect.TypeFor[rules.Stabilized]():          open,
	reflect.TypeFor[rules.StabilizingGathered](): open,
	reflect.TypeFor[rules.Staunched]():           open,
	reflect.TypeFor[rules.Test]():                open,
	reflect.TypeFor[rules.Thrown]():              open,
	reflect.TypeFor[rules.TrackChanged]():        open,
	reflect.TypeFor[rules.TrackStarted]():        open,
	reflect.TypeFor[rules.Treated]():             open,
	reflect.TypeFor[rules.Unconfirmed]():         open,
	reflect.TypeFor[rules.WoundFestered]():       open,
	reflect.TypeFor[rules.WoundHealed]():         open,
	reflect.TypeFor[rules.WoundRuled]():          open,
	reflect.TypeFor[rules.WoundTaken]():          open,
	reflect.TypeFor[store.Added]():               open,
	reflect.TypeFor[store.BoardPlaced]():         open,
	reflect.TypeFor[store.CampaignCreated]():     open,
	reflect.TypeFor[store.CampaignDeleted]():     open,
	reflect.TypeFor[store.CaughtUp]():            open,
	reflect.TypeFor[store.ChannelTied]():         open,
	reflect.TypeFor[store.Edited]():              open,
	reflect.TypeFor[store.Erased]():              open,
	reflect.TypeFor[store.GMNamed]():             open,
	reflect.TypeFor[store.Imported]():            open,
	reflect.TypeFor[store.PaceSet]():             open,
	reflect.TypeFor[store.Redid]():               open,
	reflect.TypeFor[store.Removed]():             open,
	reflect.TypeFor[store.SettingsChanged]():     open,
	reflect.TypeFor[store.TimePassed]():          open,
	reflect.TypeFor[store.Undid]():               open,

	reflect.TypeFor[rules.PutUnder]():   inPart,
	reflect.TypeFor[rules.WakeRuled]():  inPart,
	reflect.TypeFor[store.CarerLost]():  inPart,
	reflect.TypeFor[store.Note]():       inPart,
	reflect.TypeFor[store.SpanRolled](): inPart,
	reflect.TypeFor[store.Stopped]():    inPart,

	reflect.TypeFor[rules.Foreseen]():      gmOnly,
	reflect.TypeFor[rules.InjuriesRuled](): gmOnly,
}
