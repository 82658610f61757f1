// Package discordtest is a Discord on loopback, for tests and benchmarks. It speaks HTTP/2 and
// WebSocket over TLS, and fails the test when the bot breaks a rule that Discord documents.
//
// It shares no wire type with the bot, so a misspelt key cannot cancel out.
// A program that imports it trusts its certificate and no other, so only tests may.
package discordtest

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

const (
	// Token is the only bot token that is accepted.
	Token = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gloop.made-up-for-tests-made-up-for-tests-00"
	// ApplicationID is the bot's application.
	ApplicationID = "123456789012345678"

	// patience ends a wait for something that is not coming. No passing test runs into it.
	patience = 20 * time.Second
)

// Discord is one stand-in. Its methods are safe for concurrent use.
type Discord struct {
	tb     testing.TB
	server *httptest.Server

	mu         sync.Mutex
	conditions Conditions
	commands   []definition
	sessions   map[int]*session // by shard
	logins     []Login
	exchanges  map[string]*exchange // by token
	serial     int
	last       *exchange
	uploads    map[string]upload // by id
	nicknames  map[memberID]string
	channels   map[string]*channel // by id
	posted     command.Snowflake   // how many messages they have had
	nonces     map[string]receipt  // the bot's, in whatever channel
	overall    bucket
	closed     bool
}

// New starts a Discord that lasts as long as the test.
func New(tb testing.TB) *Discord {
	tb.Helper()
	d := &Discord{
		tb: tb,
		conditions: Conditions{
			Shards: 1, IdentifiesLeft: 1000, ResetAfter: 24 * time.Hour, Heartbeat: 41250 * time.Millisecond, Now: time.Now,
			ServerInstall: true, PrivacyPolicyURL: "https://table.example/privacy",
		},
		sessions:  map[int]*session{},
		exchanges: map[string]*exchange{},
		channels:  map[string]*channel{},
		nonces:    map[string]receipt{},
		uploads:   map[string]upload{},
		nicknames: map[memberID]string{},
	}
	d.server = serveTLS(d.wellFormed(d.underConditions(d.routes())))
	tb.Cleanup(func() {
		d.mu.Lock()
		d.closed = true
		d.mu.Unlock()
		d.Drop()
		d.server.Close()
	})
	return d
}

// APIURL returns the value for DISCORD_API_URL.
func (d *Discord) APIURL() string { return d.server.URL + "/api" }

// AwaitReady waits until a bot has registered its commands and every shard is connected.
func (d *Discord) AwaitReady() {
	d.tb.Helper()
	for deadline := time.Now().Add(patience); !d.ready(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatal("discordtest: no bot registered its commands and connected")
		}
	}
}

func (d *Discord) ready() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	connected := 0
	for _, s := range d.sessions {
		if s.conn != nil {
			connected++
		}
	}
	return d.commands != nil && connected == d.conditions.Shards
}

func (d *Discord) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/v10/applications/@me", authorised(d.serveApplication))
	mux.HandleFunc("GET /api/v10/gateway/bot", authorised(d.serveGatewayInfo))
	mux.HandleFunc("GET /api/v10/users/@me/guilds", authorised(d.serveServers))
	mux.HandleFunc("GET /api/v10/applications/"+ApplicationID+"/commands", authorised(d.serveCommands))
	mux.HandleFunc("PUT /api/v10/applications/"+ApplicationID+"/commands", authorised(d.serveRegistration))
	mux.HandleFunc("POST /api/v10/interactions/{id}/{token}/callback", d.serveAnswer((*exchange).callback))
	mux.HandleFunc("POST /api/v10/webhooks/"+ApplicationID+"/{token}", d.serveAnswer((*exchange).followUp))
	mux.HandleFunc("PATCH /api/v10/webhooks/"+ApplicationID+"/{token}/messages/@original", d.serveAnswer((*exchange).edit))
	for _, route := range []Route{Post, Edit, Delete, Pin, Reopen} {
		mux.HandleFunc(string(route), authorised(d.serveChannel(route)))
	}
	mux.HandleFunc("GET /attachments/{id}", d.serveUpload)
	mux.HandleFunc("GET "+identifyPath, d.serveGateway)
	mux.HandleFunc("GET "+resumePath, d.serveGateway)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		d.breach("no such route: %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	})
	return mux
}

func (d *Discord) serveApplication(w http.ResponseWriter, _ *http.Request) {
	c := d.Conditions()
	installs := object{}
	if c.ServerInstall {
		installs["0"] = object{"oauth2_install_params": object{"scopes": []string{"bot"}, "permissions": "0"}}
	}
	if c.UserInstall {
		installs["1"] = object{}
	}
	application := object{
		"id": ApplicationID, "name": "Bedside", "interactions_endpoint_url": nil,
		"bot_public": c.Public, "bot_require_code_grant": c.NeedsCodeGrant, "integration_types_config": installs,
	}
	if c.InteractionsURL != "" {
		application["interactions_endpoint_url"] = c.InteractionsURL
	}
	if c.PrivacyPolicyURL != "" {
		application["privacy_policy_url"] = c.PrivacyPolicyURL
	}
	respond(w, http.StatusOK, application)
}

func authorised(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+Token {
			respond(w, http.StatusUnauthorized, object{"code": 0, "message": "401: Unauthorized"})
			return
		}
		next(w, r)
	}
}

func (d *Discord) breach(format string, args ...any) {
	d.tb.Errorf("discordtest: "+format, args...)
}

// An object is JSON that Discord sends, written the way its documentation shows it.
type object map[string]any

func (o object) encode() []byte {
	data, err := json.Marshal(o)
	if err != nil {
		panic("discordtest: Discord could not send this: " + err.Error())
	}
	return data
}

func respond(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body.encode()) // The bot may have hung up.
}
