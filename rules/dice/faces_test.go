package dice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules/dice"
	"bedside/rules/rulestest"
)

// entered draws every entered face as a d100.
func entered(text string) ([]int, error) {
	cup, err := dice.NewCup(text, always(4))
	if err != nil {
		return nil, err
	}
	var faces []int
	for range cup.Entered() {
		faces = append(faces, cup.Roll(dice.D100))
	}
	return faces, cup.Check()
}

func TestPastedFaces(t *testing.T) {
	for want, texts := range map[string][]string{
		"[8 3 7]": {
			"8 3 7", "8,3,7", "[8, 3, 7]", "(8)(3)(7)", "{8; 3; 7}", "<8> <3> <7>", "<8, 3, 7>", "8|3|7", "`8` `3` `7`",
			"8-3-7", "8 – 3 – 7", "8/3/7", "8.3.7", "8+3+7", "8 → 3 → 7", "8... 3... 7", "８　３，７", "8、3、7", "8と3と7",
			"8, 3 and 7.", "I rolled 8 then 3 & 7!", "**8** ~~3~~ *7*", "🎲8 🎲3 🎲7", "\u200e8 3 7", "08 03 007",
			"3d10 (8, 3, 7)", "3D10: 8 3 7", "3d10 → 8 3 7", "3d10 = [8, 3, 7]", "3d10!>=8 (8 3 7)", "3d10+2 (8, 3, 7) = 20",
			"8 3 7 = 18", "8 3 7 makes 18", "(8+3+7) = **18**", "Result: 3d10 (8, 3, 7) Total: 18", "Roll: [8, 3, 7] Result: 18",
			"🎲 **8✓** 3 7 → 1 success: **Success**", "8 3 7 -> 1 success", "8 3 7 (1 success)",
			"Success (3 dice, 8-again, rote: 8✓ 3 · re-rolled 7)",
		},
		"[2 10 1 1 9]": {
			"2 10✓ 1 1 · added 9✓", "🎲 2 **10✓** 1 1 · added **9✓** → 2 successes: **Success**", "2 10! 1 1 (9)",
			"2 10 → 1 success: Success 1 1 9 → 1 success", "2 10 again 1 1 9",
		},
		"[8 3]": {"8 and 3", "8-3", "8 + 3", "8/3", "first = 8, second = 3", "8 success, 3 failure"},
		"[62]": {
			"d100: 62", "d% 62", "62%", "1d100 (62) = 62", "d100 = 62", "rolled - 62", "62 against 45", "62 vs. 45", "62 (need 45)",
			"Target 45 🎲 62 against 45 → **Marginal Failure**",
			"🎲 62 against 48 → ⛔ Critical Failure, HR 4 → 2, next in 3 days",
		},
		"[62 3]": {"d100=62 d10=3", "d100 62 d10 3", "62 (d100), 3 (d10)", "62 against 48, then 3"},
		"[]":     {"", " \u00a0", ","},
	} {
		for _, text := range texts {
			if got, err := entered(text); fmt.Sprint(got) != want || err != nil {
				t.Errorf("%q gave %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestNumbersThatMayNotBeFaces(t *testing.T) {
	for cause, texts := range map[string][]string{
		"enter only the faces": {
			"-3", "−3", "- 3", "8 -3", "8 3 -1", "8 then -3", "45-10", "-8-3-7",
			"8.5", ".5", "3 4.5", "1. 8 2. 3",
			"+3", "45+10", "(8, 3, 7) + 2", "45 plus 10", "8 3 mod 2",
			"62/45", "8/10", "62 > 45", "62 ≤ 45",
			"3 4 → 7", "7 ⟵ [3, 4] 2d6", "total 7", "3 4 for 7", "18 = 8 3 7",
			"die 1: 8, die 2: 3", "1) 8 2) 3",
			"8*3",
			"8 9 2 successes", "8 x 3", "8×3", "3 d10: 8 3 7", "#1 8", "8 3 7 dice", "9 again 8 3", "Pool 4 = 4 dice 🎲 8", "8 9 successes: 2",
			"8x3", "1st 8", "1e1", "0x10", "8 and3", "8and3",
			"8 three 7", "ten", "two 8", "8²", "½", "٨ 3", "⚂ 4", "🔟 3", "1\ufe0f\u20e30\ufe0f\u20e3",
		},
		"space between": {"837", "101", "1,000", "99999999999999999999999", "<@123456789012345678>"},
		"no face":       {"3d10", "lots", "[]", "→ 2 successes", "against 45"},
		"longer than":   {strings.Repeat("1 ", 3001)},
	} {
		for _, text := range texts {
			if _, err := dice.NewCup(text, always(4)); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%.40q gave %v; want a refusal with %q", text, err, cause)
			}
		}
	}
}

func TestFacesSurviveAnyDressing(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "dressing") }
		want := rapid.SliceOfN(rapid.IntRange(1, 100), 1, 12).Draw(t, "faces")
		text := pick("", "[", "🎲 ", "5d10 (", "d100: ", "I rolled ")
		for i, face := range want {
			if i > 0 {
				text += pick(" ", ",", "; ", " and ", " · added ", " · re-rolled ", "] [", "\n", " | ")
			}
			text += fmt.Sprintf(pick("%d", "%d✓", "**%d✓**", "(%d)", "~~%d~~"), face)
		}
		text += pick("", "]", ".", " = 18", " → 2 successes: **Success**", " against 45 → Failure")
		if got, err := entered(text); !slices.Equal(got, want) || err != nil {
			t.Fatalf("%q gave %v, %v; want %v", text, got, err, want)
		}
	})
}
