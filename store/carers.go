package store

import (
	"cmp"
	"slices"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Carers are the characters who give a patient's care. Each is 0 where there is no such care, or it was given by a number alone.
type Carers struct {
	Nurse  CharacterID `cbor:"1,keyasint,omitzero"`
	Doctor CharacterID `cbor:"2,keyasint,omitzero"`
}

// CarerLost is care ending because its carer can no longer give it. It holds the carer's id and not their name, so erasing
// a person need not rewrite it.
type CarerLost struct {
	core.NoDice
	Carer CharacterID `cbor:"1,keyasint"`
	// Intensive is true of intensive care, and false of nursing.
	Intensive bool `cbor:"2,keyasint,omitzero"`
	// Hidden is true where players must not learn that anything befell the carer.
	Hidden bool `cbor:"3,keyasint,omitzero"`
}

// CanGiveCare reports whether the character is in a state to go on caring for another.
func (c *Character) CanGiveCare() bool {
	return !c.Removed && c.Character.CanGiveCare()
}

// EndLostCare completes an outcome, before it is marked and recorded: it ends the care of every patient
// whose carer is dead, in a coma or removed. A patient who had no part is given one.
func (v *View) EndLostCare(campaign *Campaign, o *Outcome) {
	// A file's carers were checked when it was read.
	if o.Unrecorded || Has[Imported](o.Events) {
		return
	}
	check := careCheck{View: v, campaign: campaign, outcome: o, parts: make(map[CharacterID]*Part, len(o.Parts))}
	anyLeaves := false
	for i := range o.Parts {
		part := &o.Parts[i]
		check.parts[part.After.ID] = part
		if part.Before.CanGiveCare() && check.stopsCaring(part) {
			anyLeaves = true
		}
	}
	for i := range o.Parts {
		check.endCare(&o.Parts[i])
	}
	if anyLeaves {
		o.Parts = append(o.Parts, check.otherPatients()...)
	}
}

// A careCheck is one outcome being searched for patients who have lost a carer.
type careCheck struct {
	*View
	campaign *Campaign
	outcome  *Outcome
	parts    map[CharacterID]*Part
}

// stopsCaring reports whether the outcome ends a carer's care: they die, are removed, or enter a coma, even one that ends
// within the same advance. Being renamed while hidden counts too, since care that went on would link the two names.
func (c careCheck) stopsCaring(carer *Part) bool {
	enteredComa := slices.ContainsFunc(carer.Events, func(m rules.Moment) bool {
		began, ok := m.Event.(sohl.CourseBegan)
		return ok && began.Ailment == sohl.OfComa
	})
	return enteredComa || !carer.After.CanGiveCare() || c.outcome.renamesInHiding(carer, c.record(c.campaign.ID, carer.Before.ID))
}

// loss reports whether a carer has been lost, and gives the event for it. A carer with no part in the outcome is checked
// too, since an undo can bring back care whose carer was lost earlier.
func (c careCheck) loss(carer CharacterID) (event CarerLost, lost bool) {
	if carer == 0 {
		return CarerLost{}, false
	}
	if part := c.parts[carer]; part != nil {
		return CarerLost{Carer: carer, Hidden: part.Hidden()}, c.stopsCaring(part)
	}
	now := &c.record(c.campaign.ID, carer).Character
	return CarerLost{Carer: carer, Hidden: now.Hidden}, !now.CanGiveCare()
}

// endCare ends whichever of a patient's care has lost its carer, and reports whether any has.
func (c careCheck) endCare(part *Part) (ended bool) {
	patient := &part.After
	patient.forgetIdleCarers()
	if patient.Removed {
		return false
	}
	if event, lost := c.loss(patient.Carers.Nurse); lost {
		patient.Nursing = sohl.Nursing{}
		part.Events = slices.Concat(part.Events, EventsOf(event))
		ended = true
	}
	if event, lost := c.loss(patient.Carers.Doctor); lost {
		event.Intensive = true
		patient.IntensiveCare = nwod.IntensiveCare{}
		part.Events = slices.Concat(part.Events, EventsOf(event))
		ended = true
	}
	if ended {
		patient.forgetIdleCarers()
		c.amendUndo(patient)
	}
	return ended
}

func (c *Character) forgetIdleCarers() {
	if !c.Nursing.Now {
		c.Carers.Nurse = 0
	}
	if !c.IntensiveCare.Running() {
		c.Carers.Doctor = 0
	}
}

// amendUndo makes an undo or a redo store the patient with their lost care ended. The patient's versions stay the same, or
// the change that began their care could never be undone.
func (c careCheck) amendUndo(patient *Character) {
	plan := c.outcome.reversal
	if plan == nil {
		return
	}
	amended := *cmp.Or(plan.records[patient.ID], c.record(c.campaign.ID, patient.ID))
	amended.SetCharacter(*patient, plan.after.TimelineOf(patient.Scene).Clock)
	plan.records[patient.ID] = &amended
}

// otherPatients gives a new part for each patient who loses a carer and has no part in the outcome yet.
func (c careCheck) otherPatients() (parts []Part) {
	for l := range c.Listings(c.campaign) {
		if !l.Has(InCare) || c.parts[l.ID] != nil {
			continue
		}
		patient := c.Character(c.campaign, l.ID)
		part := Part{Before: patient, After: patient, Routine: true}
		if !patient.offClock() {
			part.After = patient.Later(c.outcome.span())
		}
		if c.endCare(&part) {
			part.Unseen = !slices.ContainsFunc(part.Events, func(m rules.Moment) bool { return !m.Event.(CarerLost).Hidden })
			parts = append(parts, part)
		}
	}
	return parts
}

// span is how far an outcome moves the campaign's clock on.
func (o *Outcome) span() core.Minutes {
	if o.Scene != NoScene {
		return 0
	}
	if redid, ok := Find[Redid](o.Events); ok {
		return redid.To.Clock - redid.From.Clock
	}
	passed, _ := Find[TimePassed](o.Events)
	return passed.Span
}
