package dice

type decided struct {
	from  Source
	faces map[Die]int
}

// Decided returns dice whose faces are known beforehand, one for each kind. A face that was entered
// into a [Cup] still comes first, and a kind with no face is rolled.
func Decided(from Source, faces map[Die]int) Source { return decided{from, faces} }

func (s decided) Roll(d Die) int {
	cup, isCup := s.from.(*Cup)
	switch {
	case s.faces[d] == 0, isCup && cup.Drawn() < cup.Entered():
		return s.from.Roll(d)
	case isCup:
		cup.drawn = append(cup.drawn, d)
	}
	return s.faces[d]
}
