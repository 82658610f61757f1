package discordtest

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"bedside/bot/command"

	"github.com/go-json-experiment/json"
)

// A witness takes down what would have failed a test.
type witness struct {
	testing.TB
	mu   sync.Mutex
	said string
}

func (w *witness) Errorf(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.said += fmt.Sprintf(format, args...)
}

func (w *witness) expect(breach string) {
	w.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if !strings.Contains(w.said, breach) || (breach == "") != (w.said == "") {
		w.TB.Errorf("reported %q, want %q", w.said, breach)
	}
}

// A response is a message, or else the code of a refusal.
type response struct {
	Code    int    `json:"code"`
	ID      string `json:"id"`
	Content string `json:"content"`
}

func request(t *testing.T, d *Discord, method, path, body string) (got response) {
	t.Helper()
	req, err := http.NewRequestWithContext(t.Context(), method, d.APIURL()+"/v10"+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	req.Header = http.Header{"Authorization": {"Bot " + Token}, "Content-Type": {"application/json"}, "User-Agent": {"DiscordBot (https://table.example, 1)"}}
	resp, err := d.server.Client().Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	_ = json.UnmarshalRead(resp.Body, &got) // Some responses have no body.
	return got
}

func many(item string, n int) string { return strings.Repeat(item+",", n-1) + item }

func TestRegistrationRules(t *testing.T) {
	const text = `"type":3,"description":"d"`
	for breach, options := range map[string]string{
		"":                      `{"name":"a",` + text + `,"required":true},{"name":"b",` + text + `}`,
		"not a legal name":      `{"name":"Pool",` + text + `}`,
		"declared twice":        many(`{"name":"a",`+text+`}`, 2),
		"26 is outside":         many(`{"name":"a",`+text+`}`, 26),
		"follows an optional":   `{"name":"a",` + text + `},{"name":"b",` + text + `,"required":true}`,
		"mixes subcommands":     `{"name":"a",` + text + `},{"name":"b","type":1,"description":"d"}`,
		"description of a":      `{"name":"a","type":3}`,
		"choices and autocompl": `{"name":"a",` + text + `,"autocomplete":true,"choices":[{"name":"x","value":"x"}]}`,
		"is no number":          `{"name":"a",` + text + `,"min_value":0}`,
		"is no string":          `{"name":"a","type":4,"description":"d","choices":[{"name":"x","value":"x"}]}`,
		"max_length":            `{"name":"a",` + text + `,"max_length":6001}`,
	} {
		w := &witness{TB: t}
		request(t, New(w), http.MethodPut, "/applications/"+ApplicationID+"/commands", `[{"name":"c","description":"d","options":[`+options+`]}]`)
		w.expect(breach)
	}
}

func TestAnswerRules(t *testing.T) {
	const quiet = `"allowed_mentions":{"parse":[]}`
	say := func(more string) string { return `{"type":4,"data":{` + quiet + `,` + more + `}}` }
	fine := say(`"content":"hi"`)
	row := func(components string) string {
		return say(`"components":[{"type":1,"components":[` + components + `]}]`)
	}
	form := func(labels string) string {
		return `{"type":9,"data":{"custom_id":"f","title":"t","components":[` + labels + `]}}`
	}
	field := func(label, component string) string {
		return form(`{"type":18,"label":"a",` + label + `"component":{"custom_id":"a",` + component + `}}`)
	}
	pick := func(options string) string { return field("", `"type":3,"options":[`+options+`]`) }
	const (
		button = `{"type":2,"style":1,"label":"a","custom_id":"a"}`
		item   = `{"label":"a","value":"a"}`
		input  = `{"type":4,"style":1,"custom_id":"a"}`
		label  = `{"type":18,"label":"a","component":` + input + `}`
	)
	for breach, c := range map[string]struct {
		kind      interactionType
		age       time.Duration
		callbacks []string
	}{
		"":                   {slashCommand, 0, []string{fine}},
		"already been":       {slashCommand, 0, []string{fine, fine}},
		"after 3 seconds":    {slashCommand, 4 * time.Second, []string{fine}},
		"type 7 cannot":      {slashCommand, 0, []string{`{"type":7}`}},
		"type 5 cannot":      {autocomplete, 0, []string{`{"type":5}`}},
		"choices is missing": {autocomplete, 0, []string{`{"type":8,"data":{}}`}},
		"choices: 26":        {autocomplete, 0, []string{`{"type":8,"data":{"choices":[` + many(`{"name":"a"}`, 26) + `]}}`}},
		"could ping":         {slashCommand, 0, []string{`{"type":4,"data":{"content":"hi"}}`}},
		"meant to be priv":   {buttonPress, 0, []string{`{"type":7,"data":{"flags":64,"content":"hi",` + quiet + `}}`}},
		"embed is empty":     {slashCommand, 0, []string{say(`"embeds":[{}]`)}},
		"258 characters":     {slashCommand, 0, []string{say(`"embeds":[{"title":"` + strings.Repeat("🎲", 129) + `"}]`)}},
		"in embeds: 6002":    {slashCommand, 0, []string{say(`"embeds":[` + many(`{"description":"`+strings.Repeat("x", 3001)+`"}`, 2) + `]`)}},
		"field value":        {slashCommand, 0, []string{say(`"embeds":[{"fields":[{"name":"a","value":" "}]}]`)}},
		"not among":          {slashCommand, 0, []string{say(`"embeds":[{"image":{"url":"attachment://a.png"}}]`)}},
		"cannot show":        {slashCommand, 0, []string{say(`"embeds":[{"image":{"url":"attachment://a.svg"}}]`)}},
		"alt text":           {slashCommand, 0, []string{say(`"attachments":[{"description":"` + strings.Repeat("x", 1025) + `"}]`)}},
		"share an id":        {slashCommand, 0, []string{row(many(button, 2))}},
		"in a row: 6":        {slashCommand, 0, []string{row(many(button, 6))}},
		"message is empty":   {slashCommand, 0, []string{say(`"content":" "`)}},
		"2001 characters":    {slashCommand, 0, []string{say(`"content":"` + strings.Repeat("x", 2001) + `"`)}},
		"old ones stay":      {buttonPress, 0, []string{`{"type":7,"data":{"content":"hi","components":[],` + quiet + `}}`}},
		"rows: 6":            {slashCommand, 0, []string{say(`"components":[` + many(`{"type":1}`, 6) + `]`)}},
		"other than buttons": {slashCommand, 0, []string{row(input)}},
		"in a select: 26":    {slashCommand, 0, []string{pick(many(item, 26))}},
		"select share an id": {slashCommand, 0, []string{pick(many(item, 2))}},
		"more picks":         {slashCommand, 0, []string{pick(`{"label":"a","value":"a","default":true},{"label":"b","value":"b","default":true}`)}},
		"takes no picks":     {slashCommand, 0, []string{field("", `"type":3,"min_values":0,"options":[`+item+`]`)}},
		"4001 characters":    {slashCommand, 0, []string{field("", `"type":4,"style":1,"value":"`+strings.Repeat("x", 4001)+`"`)}},
		"101 characters":     {slashCommand, 0, []string{field(`"description":"`+strings.Repeat("x", 101)+`",`, `"type":4,"style":1`)}},
		"no message to":      {formSubmit, 0, []string{`{"type":7}`}},
		"type 9 cannot":      {formSubmit, 0, []string{form(label)}},
		"been acknowledged":  {buttonPress, 0, []string{`{"type":5}`, form(label)}},
		"in a form: 6":       {buttonPress, 0, []string{form(many(label, 6))}},
		"inputs share an id": {buttonPress, 0, []string{form(many(label, 2))}},
		"labelled text":      {buttonPress, 0, []string{form(input)}},
	} {
		w := &witness{TB: t}
		d, e := awaiting(w, c.kind)
		e.due = e.due.Add(-c.age)
		for _, body := range c.callbacks {
			request(t, d, http.MethodPost, "/interactions/"+e.id+"/"+token(1)+"/callback", body)
		}
		w.expect(breach)
	}
}

func TestFirstResponseFixesWhoSeesTheMessage(t *testing.T) {
	d, e := awaiting(t, slashCommand)
	request(t, d, http.MethodPost, "/interactions/"+e.id+"/"+token(1)+"/callback", `{"type":5,"data":{"flags":64}}`)
	for range 2 {
		request(t, d, http.MethodPost, "/webhooks/"+ApplicationID+"/"+token(1), `{"content":"hi","allowed_mentions":{"parse":[]}}`)
	}
	a := e.snapshot()
	if !a.Deferred || len(a.Messages) != 2 || !a.Messages[0].Private || a.Messages[1].Private {
		t.Errorf("answer = %+v", a)
	}
}

// awaiting returns a Discord that has sent one interaction, to a session with no bot on it.
func awaiting(tb testing.TB, kind interactionType) (*Discord, *exchange) {
	tb.Helper()
	d := New(tb)
	d.sessions[0] = &session{}
	e := &exchange{kind: kind}
	if kind == buttonPress {
		e.on = &command.Message{}
	}
	return d, userApp{d}.send(Seat{}, e, object{}).from
}
