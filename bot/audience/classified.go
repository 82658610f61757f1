package audience

import (
	"reflect"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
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
	"Scene":         open,
	"Date":          open,
	"Revision":      open,
	"Advanced":      open,
	"Carers.Nurse":  open, // A hidden carer is not named: see [Character.Nurse].
	"Carers.Doctor": open,
	"Dead":          open,
	"Ahead":         open,
	"Owed":          open,

	// A secret that changes a forecast or a button must also be taken out by [rules.Character.AsPlainMortal].
	"Sheet.NotMortal": openIfPlayed,
	"Sheet.Kind":      openIfPlayed,
	"Sheet.Scores":    inPart, // See traits.

	"RuledOutFor":           gmOnly,
	"Secrets.Injuries":      gmOnly,
	"Secrets.WakeIn":        gmOnly,
	"Secrets.Foreseen.Test": gmOnly,
	"Secrets.Foreseen.Days": gmOnly,

	"Track.Boxes":             open,
	"Track.Aggravated":        open,
	"Track.Lethal":            open,
	"Track.Bashing":           open,
	"KnockedOut":              open,
	"Stable":                  open,
	"Torpor":                  open,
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
	"Trauma.ShockValue":        open,
	"Trauma.InjuryLevel":       open,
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
	"LastingHarm.BodyPart":     open,
	"LastingHarm.Side":         open,
	"LastingHarm.Penalty":      open,
}

// traits classifies each number on a sheet.
var traits = map[core.Trait]class{
	nwod.Health:       openIfPlayed,
	nwod.Stamina:      openIfPlayed,
	nwod.Resolve:      openIfPlayed,
	nwod.Dexterity:    openIfPlayed,
	nwod.Intelligence: openIfPlayed,
	nwod.Medicine:     openIfPlayed,
	nwod.IronStamina:  openIfPlayed,
	sohl.Strength:     openIfPlayed,
	sohl.Endurance:    openIfPlayed,
	sohl.Will:         openIfPlayed,
	sohl.HealingBase:  openIfPlayed,
	sohl.ShockSkill:   openIfPlayed,
	sohl.Physician:    openIfPlayed,
	sohl.Fatigue:      openIfPlayed,
}

// timers classifies each countdown.
var timers = map[core.Timer]class{
	nwod.ToBleedOut:          open,
	nwod.ToMend:              openIfPlayed, // While it counts down to a waking, see timerClass.
	rules.ToRelapse:          open,
	rules.ToComeRound:        gmOnly,
	nwod.ToWakeByRuling:      gmOnly,
	nwod.ToIntensiveCareRoll: open,
	nwod.ToFirstAid:          open,
	sohl.ToRetest:            open,
	sohl.ToExtendedShockRoll: open,
	sohl.ToComaRoll:          open,
	sohl.ToLoseBlood:         open,
	sohl.ToInfectionRoll:     open,
	sohl.ToHealingTest:       openIfPlayed, // The lifeless have none.
	sohl.ToRegainBlood:       open,
	sohl.ToRest:              open,
}

// summaryFields classifies each field of a [store.Summary].
var summaryFields = map[string]class{
	"ID":            open,
	"Owner":         open,
	"Hidden":        open,
	"Scene":         open,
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
	store.BleedingOut:          open,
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
	"MadeIn":             open,
	"Scene":              open,
	"Clock":              open,
	"ForCampaign":        open,
	"Tick":               open,
	"Spends.Character":   open,
	"Spends.Person":      open,
	"GMOnly":             open,
	"SecretOf":           open,
	"Undone":             open,
	"Unrecorded":         open,
	"Undoable":           open,
	"Paused":             open,
	"SparesABleeder":     open,
	"ByNumber":           open,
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
	reflect.TypeFor[nwod.AttemptsRuled]():       open,
	reflect.TypeFor[rules.Became]():             open,
	reflect.TypeFor[sohl.BloodLossTested]():     open,
	reflect.TypeFor[sohl.BloodRegainTested]():   open,
	reflect.TypeFor[sohl.BloodRuled]():          open,
	reflect.TypeFor[nwod.BoxSpared]():           open,
	reflect.TypeFor[core.CareEnded]():           open,
	reflect.TypeFor[sohl.ComaCorrected]():       open,
	reflect.TypeFor[sohl.CourseBegan]():         open,
	reflect.TypeFor[sohl.CourseEnded]():         open,
	reflect.TypeFor[sohl.CourseRolled]():        open,
	reflect.TypeFor[nwod.Damaged]():             open,
	reflect.TypeFor[core.Died]():                open,
	reflect.TypeFor[nwod.Gathered]():            open,
	reflect.TypeFor[sohl.HealingTested]():       open,
	reflect.TypeFor[sohl.BleedingStopped]():     open,
	reflect.TypeFor[sohl.HarmRuled]():           open,
	reflect.TypeFor[sohl.InfectionRuled]():      open,
	reflect.TypeFor[nwod.IntensiveCareBegan]():  open,
	reflect.TypeFor[core.ReturnedToPresent]():   open,
	reflect.TypeFor[sohl.Nursed]():              open,
	reflect.TypeFor[sohl.Rested]():              open,
	reflect.TypeFor[sohl.Retested]():            open,
	reflect.TypeFor[rules.Revived]():            open,
	reflect.TypeFor[sohl.ShockRuled]():          open,
	reflect.TypeFor[sohl.ShockTested]():         open,
	reflect.TypeFor[nwod.Stabilized]():          open,
	reflect.TypeFor[nwod.StabilizingGathered](): open,
	reflect.TypeFor[sohl.Staunched]():           open,
	reflect.TypeFor[sohl.Test]():                open,
	reflect.TypeFor[nwod.Thrown]():              open,
	reflect.TypeFor[nwod.TrackChanged]():        open,
	reflect.TypeFor[nwod.TrackStarted]():        open,
	reflect.TypeFor[sohl.Treated]():             open,
	reflect.TypeFor[nwod.Unconfirmed]():         open,
	reflect.TypeFor[sohl.WoundFestered]():       open,
	reflect.TypeFor[sohl.WoundHealed]():         open,
	reflect.TypeFor[sohl.WoundRuled]():          open,
	reflect.TypeFor[sohl.WoundTaken]():          open,
	reflect.TypeFor[store.Added]():              open,
	reflect.TypeFor[store.BoardPlaced]():        open,
	reflect.TypeFor[store.CampaignCreated]():    open,
	reflect.TypeFor[store.CampaignDeleted]():    open,
	reflect.TypeFor[store.CaughtUp]():           open,
	reflect.TypeFor[store.ChannelTied]():        open,
	reflect.TypeFor[store.Edited]():             open,
	reflect.TypeFor[store.Erased]():             open,
	reflect.TypeFor[store.GMNamed]():            open,
	reflect.TypeFor[store.Imported]():           open,
	reflect.TypeFor[store.Moved]():              open,
	reflect.TypeFor[store.SceneOpened]():        open,
	reflect.TypeFor[store.SceneEnded]():         open,
	reflect.TypeFor[store.PaceSet]():            open,
	reflect.TypeFor[store.Redid]():              open,
	reflect.TypeFor[store.Removed]():            open,
	reflect.TypeFor[store.SettingsChanged]():    open,
	reflect.TypeFor[store.TimePassed]():         open,
	reflect.TypeFor[store.Undid]():              open,

	reflect.TypeFor[rules.PutUnder]():   inPart,
	reflect.TypeFor[rules.WakeRuled]():  inPart,
	reflect.TypeFor[store.CarerLost]():  inPart,
	reflect.TypeFor[store.Note]():       inPart,
	reflect.TypeFor[store.SpanRolled](): inPart,
	reflect.TypeFor[store.Stopped]():    inPart,

	reflect.TypeFor[sohl.Foreseen]():      gmOnly,
	reflect.TypeFor[nwod.InjuriesRuled](): gmOnly,
}
