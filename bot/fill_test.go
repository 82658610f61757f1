package bot_test

import (
	"math/rand/v2"
	"strings"

	"bedside/bot/command"
)

// goodValues fills a form as someone would who meant well. The characters are choices for [oneOf].
func goodValues(random *rand.Rand, form *command.Form, characters string) (values []string) {
	texts := map[string]string{
		"character": characters, "name": "{Ida|Ned|Una}", "span": "{1m|15m|1h}", "in": "2h", "for": "2h",
		"pool": "{0|1|5}", "untrained": "", "amount": "{1|3+2|７}", "impact": "{1|7|16}",
	}
	for _, input := range form.Inputs {
		value, isListed := texts[input.Name]
		switch {
		case isListed:
			value = oneOf(random, value)
		case !input.Required && random.IntN(2) == 0:
			value = input.Value
		case input.Choices != nil:
			value = oneOf(random, input.Choices...)
		default:
			value = oneOf(random, "{1|3|4}")
		}
		values = append(values, input.Name+":"+value)
	}
	return values
}

var badValues = []string{"lots", "-1", "0", "999", "2.5", "1d6", " ", "@everyone", "**`/x`**", "\u202e", strings.Repeat("9", 4000)}

// anyValues is [goodValues] with, now and then, a bad value in a field that is typed.
func anyValues(random *rand.Rand, form *command.Form, characters string) []string {
	values := goodValues(random, form, characters)
	for i, input := range form.Inputs {
		if input.Choices == nil && random.IntN(8) == 0 {
			values[i] = input.Name + ":" + badValues[random.IntN(len(badValues))]
		}
	}
	return values
}
