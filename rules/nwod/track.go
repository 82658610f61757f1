package nwod

import "strings"

// Damage is what a health box holds.
type Damage uint8

// The kinds of damage, mildest first.
const (
	NoDamage Damage = iota
	Bashing
	Lethal
	Aggravated
)

// Damages lists the kinds that can be dealt.
var Damages = []Damage{Bashing, Lethal, Aggravated}

func (d Damage) String() string { return [...]string{"none", "bashing", "lethal", "aggravated"}[d] }

// A Track is a row of health boxes. Marked boxes are always sorted, worst first, so
// it needs only their counts. The zero Track is no track at all.
type Track struct {
	Boxes      int `cbor:"1,keyasint" json:"boxes"`
	Aggravated int `cbor:"2,keyasint,omitzero" json:"aggravated,omitzero"`
	Lethal     int `cbor:"3,keyasint,omitzero" json:"lethal,omitzero"`
	Bashing    int `cbor:"4,keyasint,omitzero" json:"bashing,omitzero"`
}

// String writes * for aggravated, X for lethal, / for bashing and a dot for an empty box.
func (t Track) String() string {
	return strings.Repeat("*", t.Aggravated) + strings.Repeat("X", t.Lethal) +
		strings.Repeat("/", t.Bashing) + strings.Repeat(".", t.Boxes-t.Marked())
}

// Marked counts the marked boxes.
func (t Track) Marked() int { return t.Aggravated + t.Lethal + t.Bashing }

// Count counts the boxes of one kind.
func (t Track) Count(kind Damage) int { return *t.count(kind) }

// With returns the track with the count of one kind set.
func (t Track) With(kind Damage, count int) Track {
	*t.count(kind) = count
	return t
}

func (t *Track) count(kind Damage) *int {
	return [...]*int{Bashing: &t.Bashing, Lethal: &t.Lethal, Aggravated: &t.Aggravated}[kind]
}

// Rightmost is the mildest damage: the next to heal.
func (t Track) Rightmost() Damage {
	switch {
	case t.Bashing > 0:
		return Bashing
	case t.Lethal > 0:
		return Lethal
	case t.Aggravated > 0:
		return Aggravated
	}
	return NoDamage
}

// Last is what the last box holds: NoDamage unless the track is full.
func (t Track) Last() Damage {
	if t.Marked() < t.Boxes {
		return NoDamage
	}
	return t.Rightmost()
}

// Penalty is the dice that the damage costs the character: 0 to 3.
func (t Track) Penalty() int {
	if t.Marked() == 0 {
		return 0
	}
	return max(0, 3-(t.Boxes-t.Marked()))
}

// Take lands damage a point at a time. On a full track each point worsens the mildest damage.
func (t Track) Take(amount int, kind Damage) Track {
	for range amount {
		switch last := t.Last(); {
		case t.Marked() < t.Boxes:
			*t.count(kind)++
		case last == Bashing || last == Lethal:
			*t.count(last)--
			*t.count(max(kind, last+1))++
		}
	}
	return t
}

// Clear removes up to amount boxes of one kind or, for NoDamage, the rightmost ones.
func (t Track) Clear(amount int, kind Damage) Track {
	for _, damage := range Damages {
		if kind == NoDamage || kind == damage {
			cleared := min(amount, t.Count(damage))
			*t.count(damage) -= cleared
			amount -= cleared
		}
	}
	return t
}

// Resize gives the track a new length. Damage in boxes that are lost lands again.
func (t Track) Resize(boxes int) Track {
	resized := Track{Boxes: boxes}
	return resized.Take(t.Aggravated, Aggravated).Take(t.Lethal, Lethal).Take(t.Bashing, Bashing)
}
