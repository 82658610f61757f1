package store

import "bedside/rules/core"

// versions label the state that a character's record holds. A change gives one of them a new value, and
// an undo or a redo puts the old value back, so equal versions mean that no later change stands.
type versions struct {
	Open   EntryID `cbor:"1,keyasint,omitzero"`
	Secret EntryID `cbor:"2,keyasint,omitzero"`
}

// changedBy gives the versions after a part of an outcome. A part that players cannot notice, and that
// changes nothing but [rules.Secrets], moves only the secret version.
func (v versions) changedBy(o *Outcome, part *Part) versions {
	keptFromPlayers := part.Unseen || o.GMOnly
	unnoticed := keptFromPlayers && !o.ForCampaign && !part.Hidden()
	if unnoticed && part.changesOnlySecrets() {
		v.Secret = o.ID
	} else {
		v.Open = o.ID
	}
	return v
}

func (p *Part) changesOnlySecrets() bool {
	after := p.After
	after.Secrets = p.Before.Secrets
	return after.Same(&p.Before)
}

// withSecretsOf gives the record with another's secrets. Their countdowns will end at the same clock
// reading as in the other record, though the two were written at different times.
func (r characterRecord) withSecretsOf(other *characterRecord, campaign *Campaign) *characterRecord {
	r.Character.Character = r.Character.WithSecrets(other.Character.Character, other.timeBehind(campaign)-r.timeBehind(campaign))
	r.Versions.Secret = other.Versions.Secret
	return &r
}

// timeBehind is the time that the countdowns in the record have yet to run, to reach the campaign's clock.
func (r *characterRecord) timeBehind(campaign *Campaign) core.Minutes {
	if r.OffClock {
		return 0
	}
	return r.Character.Owed + max(0, r.idle(campaign)-r.Character.Ahead)
}

// isAfter reports a record that was written at a later clock reading, and whose character lives by the clock.
func (r *characterRecord) isAfter(clock core.Minutes) bool {
	return r.At > clock && !r.OffClock && !r.Character.Removed
}
