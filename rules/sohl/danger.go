package sohl

import (
	"cmp"

	"bedside/rules/core"
)

// No target is ever under 5 or over 95, so every test can have every grade, whatever the patient's sheet.
// The soonest death therefore follows from the Healing Rates alone.

// SoonestDeath is the least time in which a running course could kill, or 0 if it cannot.
func (s *InjuryState) SoonestDeath(ailment Ailment) core.Minutes {
	return ailment.soonestDeath(*s.Course(ailment))
}

// soonestDeath has every roll fail critically, and come after the shortest wait.
func (ailment Ailment) soonestDeath(course Course) core.Minutes {
	if !course.Running() || course.HR.Recovered() || !ailment.CanKill() {
		return 0
	}
	return ailment.endIfAllRoll(CriticalFailure, course)
}

// endIfAllRoll is when a course would end if every roll had one grade, and came after the shortest wait.
func (ailment Ailment) endIfAllRoll(grade Grade, course Course) core.Minutes {
	wait := course.NextRoll
	for hr := course.HR.After(grade); !hr.Fatal() && !hr.Recovered(); hr = hr.After(grade) {
		wait += ailments[ailment].step
	}
	return wait
}

// SoonestDeathAfterSinking is [InjuryState.SoonestDeath] for a course that a failed Re-Test has yet to begin.
func (s *InjuryState) SoonestDeathAfterSinking(ailment Ailment) (soonest core.Minutes) {
	for _, retest := range s.possibleRetests() {
		for _, failure := range []Grade{CriticalFailure, MarginalFailure} {
			recovery := retest.from.Retested(failure)
			course := Course{NextRoll: retest.in + ailments[ailment].step}
			switch {
			case ailment == OfExtendedShock:
				course.HR = recovery.ExtendedHR
			case recovery.Coma:
				course.HR = retest.trauma.ComaHR()
			}
			soonest = core.Sooner(soonest, ailment.soonestDeath(course))
		}
	}
	return soonest
}

// A possibleRetest is one that time could bring: when, in which state of shock, and from which wound.
type possibleRetest struct {
	in     core.Minutes
	from   Shock
	trauma Trauma
}

func (s *InjuryState) possibleRetests() (all []possibleRetest) {
	// Bleeding holds the Re-Test off, and its last tests can worsen the shock.
	var bleedsFor core.Minutes
	for _, w := range s.Wounds {
		if w.Bleeds() && !w.Bleeding.Stopping {
			return nil
		}
		bleedsFor = max(bleedsFor, w.Bleeding.NextTest)
	}
	for _, w := range s.Wounds {
		for worse := s.Shock + 1; w.Bleeds() && worse < Dead; worse++ {
			all = append(all, possibleRetest{bleedsFor + retestWait[worse], worse, w.trauma()})
		}
	}
	if s.InOrdinaryShock() {
		return append(all, possibleRetest{bleedsFor + s.RetestIn, s.Shock, s.Trauma})
	}
	// A course that ends while a wound bleeds leaves ordinary shock, which may be reckoned from that wound.
	for _, w := range s.Wounds {
		if w.Bleeds() && s.ShockLocked() {
			all = append(all, possibleRetest{bleedsFor + retestWait[s.Shock], s.Shock, cmp.Or(s.Trauma, w.trauma())})
		}
	}
	return all
}
