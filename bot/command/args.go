package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Args holds a command's options by name, each as text in the form that its [Kind] gives.
type Args map[string]string

// Has reports whether an option was given.
func (a Args) Has(o Option) bool { return a[o.Name] != "" }

// Text gives an option's value, or "".
func (a Args) Text(o Option) string { return a[o.Name] }

// Bool gives a Boolean option, or false.
func (a Args) Bool(o Option) bool { return a[o.Name] == "true" }

// Int gives an Integer option, or 0.
func (a Args) Int(o Option) int {
	n, _ := strconv.Atoi(a[o.Name]) // Check has passed it.
	return n
}

// Given gives an Integer option, or nil.
func (a Args) Given(o Option) *int {
	if !a.Has(o) {
		return nil
	}
	return new(a.Int(o))
}

// SetInt sets an Integer option, and returns the options.
func (a Args) SetInt(o Option, n int) Args {
	a[o.Name] = strconv.Itoa(n)
	return a
}

// Account gives the id in a User or UserOrRole option.
func (a Args) Account(o Option) (id Snowflake, isRole bool) {
	digits, isRole := strings.CutPrefix(a[o.Name], RolePrefix)
	n, _ := strconv.ParseUint(digits, 10, 64) // 0 is no account, which Check refuses
	return Snowflake(n), isRole
}

// Check holds options to their declarations, and returns them in their plain forms.
// Discord's client checks most of this too, but a terminal and an outdated client do not.
func (s Spec) Check(given Args) (Args, error) {
	args := make(Args, len(given))
	for _, o := range s.Options {
		value, ok := given[o.Name]
		if !ok && o.Required {
			return nil, Refusef("`%s` is missing. Try %s.", o.Name, s.Usage())
		}
		if !ok {
			continue
		}
		plain, ok := o.Plain(value)
		if !ok {
			return nil, Refusef("`%s` takes %s. Try %s.", o.Name, o.Takes(), s.Usage())
		}
		args[o.Name] = plain
	}
	if len(args) < len(given) {
		return nil, Refusef("That has an option which `/%s` doesn't take. Try %s.", s.Path, s.Usage())
	}
	return args, nil
}

// Usage is the command's example, as code.
func (s Spec) Usage() string { return "`/" + strings.TrimSpace(s.Path+" "+s.Example) + "`" }

var truths = map[string]string{"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}

// Plain gives a value in its plain form, and whether the option takes it.
func (o Option) Plain(value string) (plain string, ok bool) {
	value = strings.TrimSpace(value)
	switch {
	case o.Kind == Integer:
		n, isSum := readSum(value)
		return strconv.Itoa(n), isSum && n >= o.Min && n <= o.Max
	case o.Kind == Boolean:
		plain, ok = truths[strings.ToLower(value)]
		return plain, ok
	case o.Kind == User || o.Kind == UserOrRole:
		id, isRole := Args{o.Name: value}.Account(o)
		return value, id != 0 && (!isRole || o.Kind == UserOrRole)
	case o.Choices != nil:
		plain = strings.Join(strings.Fields(strings.ToLower(value)), " ")
		return plain, slices.Contains(o.Choices, plain)
	}
	return value, value != "" && (o.Kind == Upload || utf8.RuneCountInString(value) <= o.Max)
}

var (
	sumPattern  = regexp.MustCompile(`^[+-]? *\d{1,9}(?: *[+-] *\d{1,9}){0,19}$`)
	termPattern = regexp.MustCompile(`[+-]?\d+`)
	minusSigns  = strings.NewReplacer("−", "-", "–", "-", "ー", "-")
)

func plainSigns(typed string) string { return minusSigns.Replace(width.Fold.String(typed)) }

// SignOf gives the first character of a typed number, with any form of plus or minus as the plain one.
func SignOf(typed string) rune {
	first, _ := utf8.DecodeRuneInString(plainSigns(typed))
	return first
}

// readSum reads a whole number or a sum of them, such as 3+2 or ５－１.
func readSum(typed string) (sum int, ok bool) {
	if n, err := strconv.ParseInt(typed, 10, 32); err == nil {
		return int(n), true
	}
	typed = plainSigns(typed)
	if !sumPattern.MatchString(typed) {
		return 0, false
	}
	for _, term := range termPattern.FindAllString(strings.ReplaceAll(typed, " ", ""), -1) {
		n, _ := strconv.Atoi(term) // Nine digits always fit.
		sum += n
	}
	return sum, true
}

// Takes says in words what values the option takes.
func (o Option) Takes() string {
	if o.Choices != nil {
		return "one of: " + strings.Join(o.Choices, ", ")
	}
	return [...]string{
		Text:       "text of 1 to " + strconv.Itoa(o.Max) + " characters",
		Integer:    "a whole number from " + strconv.Itoa(o.Min) + " to " + strconv.Itoa(o.Max),
		Boolean:    "true or false",
		User:       "a user",
		UserOrRole: "a user or a role",
		Upload:     "a file",
	}[o.Kind]
}
