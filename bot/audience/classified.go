package audience

import (
	"reflect"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// This file says who may know each thing. Whatever is not listed here is withheld from players,
// and TestEverythingIsClassified fails until it is.

// characterFields classifies each field of a [store.Character], by the selector that reaches it.
var characterFields = classify(map[class][]string{
	open: {
		"ID", "Name", "Owner", "Hidden", "NotifyOff", "Removed", "Scene", "Date", "Revision", "Advanced", "Dead", "Ahead", "Owed",
		"Carers.Nurse", "Carers.Doctor", // A hidden carer is not named: see [Character.Nurse].

		"Track.Boxes", "Track.Aggravated", "Track.Lethal", "Track.Bashing", "KnockedOut", "Stable", "Torpor", "Stabilizing",
		"Spared", "Attempts", "LastRouseFailed", "KeptUp", "BriefFor", "FirstAid", "FirstAidIn", "IntensiveCare.Pool",
		"IntensiveCare.NextRoll", "IntensiveCare.Successes",

		"Shock", "Trauma.ShockValue", "Trauma.InjuryLevel", "RetestIn", "ExtendedShock.HR", "ExtendedShock.NextRoll", "Coma.HR",
		"Coma.NextRoll", "Coma.Spent", "Coma.Care", "Infection.HR", "Infection.NextRoll", "Weariness", "Rested", "Nursing.Now",
		"Nursing.Bonus", "BloodLost", "BloodIn", "Wounds.Location", "Wounds.Side", "Wounds.Aspect", "Wounds.Level", "Wounds.HR",
		"Wounds.Treated", "Wounds.Clean", "Wounds.MayLast", "Wounds.Age", "Wounds.Number", "Wounds.Bleeding.Now",
		"Wounds.Bleeding.NextTest", "Wounds.Bleeding.Tried", "Wounds.Bleeding.Eased", "Wounds.Bleeding.Stopping",
		"LastingHarm.BodyPart", "LastingHarm.Side", "LastingHarm.Penalty",
	},
	openIfPlayed: {
		// A secret that changes a forecast or a button must also be taken out by [rules.Character.AsPlainMortal].
		"Sheet.NotMortal", "Sheet.Kind",
	},
	inPart: {"Sheet.Scores"}, // See traits.
	gmOnly: {
		"Secrets.Injuries", "Secrets.WakeIn", "Secrets.Foreseen.Test", "Secrets.Foreseen.Days",
	},
	asCountdown: {"RuledOutFor", "Mending"}, // See timers.
})

// traits classifies each number on a sheet.
var traits = classify(map[class][]core.Trait{
	openIfPlayed: {
		nwod.Health, nwod.Stamina, nwod.Resolve, nwod.Dexterity, nwod.Intelligence, nwod.Medicine, nwod.IronStamina,
		sohl.Strength, sohl.Endurance, sohl.Will, sohl.HealingBase, sohl.ShockSkill, sohl.Physician, sohl.Fatigue,
	},
})

// timers classifies each countdown.
var timers = classify(map[class][]core.Timer{
	open: {
		nwod.ToBleedOut,
		rules.ToRelapse,
		nwod.ToIntensiveCareRoll, nwod.ToFirstAid,
		sohl.ToRetest, sohl.ToExtendedShockRoll, sohl.ToComaRoll, sohl.ToLoseBlood, sohl.ToInfectionRoll, sohl.ToRegainBlood,
		sohl.ToRest,
	},
	openIfPlayed: {
		nwod.ToMend,        // While it counts down to a waking, see timerClass.
		sohl.ToHealingTest, // The lifeless have none.
	},
	gmOnly: {
		rules.ToComeRound,
		nwod.ToWakeByRuling,
	},
})

// summaryFields classifies each field of a [store.Summary].
var summaryFields = classify(map[class][]string{
	open:   {"ID", "Owner", "Hidden", "Scene", "Condition", "AheadUntil", "DeadSince", "MinutesToLive"},
	inPart: {"Signs"}, // See signs.
	gmOnly: {"DueAt"}, // It counts secret timers too.
})

// signs classifies each sign in a summary.
var signs = classify(map[class][]store.Signs{
	open: {
		store.Wounded, store.BleedingOut, store.InOrdinaryShock, store.InCare, store.HasWounds, store.WoundBleeds, store.Untreated,
		store.Ailing, store.LostBlood,
	},
	openIfPlayed: {store.CanHeal, store.CanGiveIntensiveCare, store.IsPhysician, store.TakesFirstAid},
})

// outcomeFields classifies each field of a [store.Outcome] that players may know took place.
// An outcome has no player, so openIfPlayed would mean gmOnly.
var outcomeFields = classify(map[class][]string{
	open: {
		"ID", "Kind", "By", "Command", "AsGM", "Channel", "MadeIn", "Scene", "Clock", "ForCampaign", "Tick", "Spends.Character",
		"Spends.Person", "GMOnly", "SecretOf", "Undone", "Unrecorded", "Undoable", "Paused", "SparesABleeder", "ByNumber",
		"Dice.OneNumber",
		"Healers.ID", "Healers.Name", "Healers.Hidden", // An outcome with a hidden healer is withheld whole.
		"Ahead.ID", "Ahead.Name", "Ahead.Hidden", "Ahead.Lived", // A hidden character is left off the list.
	},
	inPart: {
		"Events",   // See events.
		"Parts",    // Players get a known character's two states and events, and no more.
		"reversal", // Only the store can read it.
	},
	gmOnly: {
		"Dice.Drawn", "Dice.Entered", "Dice.EnteredUnseen", // These count hidden characters' dice too.
	},
})

// events classifies each kind of event. An event of the campaign has no player, so there
// openIfPlayed means gmOnly. For one that is open inPart, openEvent says which part.
var events = classify(map[class][]reflect.Type{
	open: typesOf(
		core.CareEnded{}, core.Died{}, core.ReturnedToPresent{},
		nwod.AttemptsRuled{}, nwod.BoxSpared{}, nwod.Damaged{}, nwod.Gathered{}, nwod.IntensiveCareBegan{}, nwod.Stabilized{},
		nwod.StabilizingGathered{}, nwod.Thrown{}, nwod.TrackChanged{}, nwod.TrackStarted{}, nwod.Unconfirmed{},
		rules.Became{}, rules.Revived{},
		sohl.BleedingStopped{}, sohl.BloodLossTested{}, sohl.BloodRegainTested{}, sohl.BloodRuled{}, sohl.ComaCorrected{},
		sohl.CourseBegan{}, sohl.CourseEnded{}, sohl.CourseRolled{}, sohl.HarmRuled{}, sohl.HealingTested{}, sohl.InfectionRuled{},
		sohl.Nursed{}, sohl.Rested{}, sohl.Retested{}, sohl.ShockRuled{}, sohl.ShockTested{}, sohl.Staunched{}, sohl.Test{},
		sohl.Treated{}, sohl.WoundFestered{}, sohl.WoundHealed{}, sohl.WoundRuled{}, sohl.WoundTaken{},
		store.Added{}, store.BoardPlaced{}, store.CampaignCreated{}, store.CampaignDeleted{}, store.CaughtUp{}, store.ChannelTied{},
		store.Edited{}, store.Erased{}, store.GMNamed{}, store.Imported{}, store.Moved{}, store.PaceSet{}, store.Redid{},
		store.Removed{}, store.SceneEnded{}, store.SceneOpened{}, store.SettingsChanged{}, store.TimePassed{}, store.Undid{},
	),
	inPart: typesOf(
		rules.PutUnder{}, rules.WakeRuled{},
		store.CarerLost{}, store.Note{}, store.SpanRolled{}, store.Stopped{},
	),
	gmOnly: typesOf(
		nwod.InjuriesRuled{},
		sohl.Foreseen{},
	),
})
