package chart

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"
	"testing"
)

type shade = uint8

// settling is a coma whose chances near the given ones over 70 days.
func settling(wakes, dies float64) Course {
	c := Course{UnitsPerStep: 1, Under: "In the coma", Well: "Awake"}
	for day := range 70 {
		over := 1 - math.Exp(-float64(day*day)/600)
		c.Awake = append(c.Awake, wakes*over)
		c.Dead = append(c.Dead, dies*over)
	}
	return c
}

func sleptOff(steps int, unitsPerStep int) Course {
	return Course{Awake: append(make([]float64, steps), 1), Dead: make([]float64, steps+1), UnitsPerStep: unitsPerStep, Under: "In the coma", Well: "Awake"}
}

func decode(t *testing.T, c Course) *image.Paletted {
	t.Helper()
	file, err := PNG(c)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.Paletted)
}

// count returns how many pixels in a box have the given shade.
func count(picture *image.Paletted, box image.Rectangle, s shade) (n int) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if picture.ColorIndexAt(x, y) == s {
				n++
			}
		}
	}
	return n
}

var frame = image.Rect(left, top, right, bottom)

func TestBandsEndWhereTheChancesSay(t *testing.T) {
	c := Course{Awake: []float64{0, 0.04, 0.3, 0.6}, Dead: []float64{0, 0.1, 0.2, 0.4}, UnitsPerStep: 1, Under: "In shock", Well: "Awake"}
	picture := decode(t, c)
	at := func(x int, chance float64) shade {
		return picture.ColorIndexAt(x, frame.Max.Y-int(chance*float64(frame.Dy())))
	}
	const near = 0.01
	for _, want := range []struct {
		step   int
		chance float64
		shade  shade
	}{
		{0, near, underShade}, {0, 1 - near, underShade},
		{1, 0.04 - near, awakeShade}, {1, 0.04 + near, underShade}, {1, 0.9 - near, underShade}, {1, 0.9 + near, deadShade},
		{2, 0.3 - near, awakeShade}, {2, 0.3 + near, underShade}, {2, 0.8 - near, underShade}, {2, 0.8 + near, deadShade},
		{3, 0.6 - near, awakeShade}, {3, 0.6 + near, deadShade},
	} {
		start := frame.Min.X + want.step*frame.Dx()/4
		// Both ends of a step are alike, since nothing changes between rolls.
		for _, x := range []int{start + 1, start + frame.Dx()/4 - 2} {
			if got := at(x, want.chance); got != want.shade {
				t.Errorf("step %d, x %d, chance %.2f: shade %d, want %d", want.step, x, want.chance, got, want.shade)
			}
		}
	}
}

func TestTimeTicks(t *testing.T) {
	row := image.Rect(left-2, frame.Max.Y+4, width, frame.Max.Y+5)
	for name, tc := range map[string]struct {
		course Course
		want   int
	}{
		"each of 3 days":  {sleptOff(3, 1), 4},
		"69 days by 10":   {sleptOff(69, 1), 7},
		"400 days by 100": {sleptOff(400, 1), 5},
		"24 hours by 4":   {sleptOff(6, 4), 7},
	} {
		if got := count(decode(t, tc.course), row, ink) / 2; got != tc.want {
			t.Errorf("%s: %d ticks, want %d", name, got, tc.want)
		}
	}
}

func TestReadsOnAnyThemeWithoutHue(t *testing.T) {
	picture := decode(t, settling(0.5, 0.5))
	if !picture.Opaque() {
		t.Error("the theme shows through")
	}
	lightness := func(s shade) int { return int(color.GrayModel.Convert(picture.Palette[s]).(color.Gray).Y) }
	shades := []shade{paper, deadShade, underShade, awakeShade}
	for i, s := range shades[1:] {
		if gap := lightness(s) - lightness(shades[i]); gap < 40 {
			t.Errorf("shade %d is only %d lighter than shade %d", s, gap, shades[i])
		}
	}
}

func TestChartsDoNotMarkEachOther(t *testing.T) {
	var group sync.WaitGroup
	for _, c := range []Course{settling(0.5, 0.5), settling(0.04, 0.96), sleptOff(3, 1)} {
		want, _ := PNG(c)
		group.Go(func() {
			for range 5 {
				if got, err := PNG(c); err != nil || !bytes.Equal(got, want) {
					t.Errorf("the same course gave another picture (error %v)", err)
				}
			}
		})
	}
	group.Wait()
}

func TestRefusesAMalformedCourse(t *testing.T) {
	for name, c := range map[string]Course{
		"one step": sleptOff(0, 1),
		"no time":  sleptOff(3, 0),
		"uneven":   {Awake: []float64{0, 1}, Dead: []float64{0}, UnitsPerStep: 1},
	} {
		if _, err := PNG(c); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func BenchmarkPNG(b *testing.B) {
	c := settling(0.5, 0.5)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := PNG(c); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheKeyNamesTheDeadOnlyWhereSomeDie(t *testing.T) {
	key := image.Rect(0, 0, width, top)
	if count(decode(t, settling(0.99, 0.01)), key, deadShade) == 0 || count(decode(t, sleptOff(3, 1)), key, deadShade) > 0 {
		t.Error("the key is wrong about the dead")
	}
}
