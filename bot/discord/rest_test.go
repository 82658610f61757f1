package discord

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

func TestFailedDeliveryIsRetriedAndTheHandlerIsNot(t *testing.T) {
	t.Parallel()
	loseResponse := func(_ http.ResponseWriter, r *http.Request, usual http.Handler) {
		usual.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	}
	for name, faults := range map[string][]fault{
		"5xx":           {status(500, ""), status(502, "<html>"), status(503, "{}")},
		"cut":           {cut},
		"lost response": {loseResponse, status(400, `{"code":40060}`)},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(answer(secret, secret))).connect()
			r.inject("/callback", faults...)
			wantMessages(t, r.Await(r.Start(seat, "rouse", nil), 2), secret, secret)
			if n := r.handled.Load(); n != 1 {
				t.Errorf("the handler ran %d times", n)
			}
		})
	}
}

func TestRateLimitIsWaitedOut(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]fault{
		"JSON": status(429, `{"retry_after":0.999}`),
		"header": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("Retry-After", "1")
			http.Error(w, "<html>", http.StatusTooManyRequests)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(answer(secret, secret))).connect()
			r.inject("/webhooks", limit)
			began := time.Now()
			r.Await(r.Start(seat, "rouse", nil), 2)
			if waited := time.Since(began); waited < 999*time.Millisecond {
				t.Errorf("tried again after %v", waited)
			}
		})
	}
}

func TestHopelessDeliveryIsGivenUpAndLoggedWithoutTokens(t *testing.T) {
	t.Parallel()
	quote := func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Error(w, `{"message":"no route to `+r.URL.Path+`"}`, http.StatusNotFound)
	}
	for name, faults := range map[string][]fault{
		"wait past the deadline": {status(429, `{"retry_after":60}`)},
		"refused":                {quote},
		"always cut":             slices.Repeat([]fault{cut}, 100),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(answer(sample))).connect()
			r.inject("/callback", faults...)
			sent := r.Start(seat, "rouse", nil)
			r.awaitLog("answer not delivered")
			wantMessages(t, r.Await(sent, 0))
		})
	}
}

func TestEditsDoNotWaitForEachOther(t *testing.T) {
	const edits = 4
	handle, release := held(answer(secret))
	r := newRig(t, handle)
	r.config.Timing.Defer = time.Millisecond
	var together sync.WaitGroup
	together.Add(edits)
	r.inject("@original", slices.Repeat([]fault{func(w http.ResponseWriter, req *http.Request, usual http.Handler) {
		together.Done()
		together.Wait()
		usual.ServeHTTP(w, req)
	}}, edits)...)
	r.connect()
	var sent []discordtest.Answer
	for i := range edits {
		sent = append(sent, r.Start(seat, "rouse", nil))
		r.eventually("it is deferred", func() bool { return r.Await(sent[i], 0).Deferred })
	}
	close(release)
	for _, a := range sent {
		wantMessages(t, r.Await(a, 1), secret)
	}
}

func TestDownload(t *testing.T) {
	// Another Discord has a trusted certificate, and fails the test if it is asked for this address.
	elsewhere := discordtest.New(t).APIURL()
	redirect := func(to string) fault {
		return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			http.Redirect(w, r, to, http.StatusFound)
		}
	}
	r := newRig(t, func(ctx context.Context, request command.Request) command.Reply {
		data, err := request.Download(ctx, 4)
		if err != nil {
			data = []byte(err.Error())
		}
		return answer(command.Message{Private: true, Content: request.Args["file"], Body: string(data)})
	}).connect()
	small, large := r.Upload("a.json", []byte("{}")), r.Upload("a.json", []byte("0123456789"))

	for _, c := range []struct {
		file   string
		faults []fault
		want   string
	}{
		{small, nil, "{}"},
		{large, nil, "01234"},
		{large, []fault{redirect("/attachments/" + small + "?" + discordtest.Signature)}, "{}"},
		{small, []fault{redirect(elsewhere)}, errForeignFile.Error()},
		{small, []fault{status(404, "expired")}, errNoFile.Error()},
		{small, slices.Repeat([]fault{cut}, 9), errNoFile.Error()},
	} {
		r.inject("/attachments", c.faults...)
		wantMessages(t, r.Command(seat, "campaign import", command.Args{"file": c.file}), command.Message{Private: true, Content: "a.json", Body: c.want})
	}
	if _, err := r.gateway.rest.download(t.Context(), elsewhere, 4); !errors.Is(err, errForeignFile) {
		t.Errorf("from another host: %v", err)
	}
}

func TestOnlyDiscordServesFiles(t *testing.T) {
	r, err := newREST("", "https://proxy.example/api/")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"yes https://cdn.discordapp.com/a", "yes https://media.discordapp.net/a", "yes https://proxy.example/a",
		"no http://cdn.discordapp.com/a", "no https://cdn.discordapp.com.example/a", "no https://cdn.discordapp.com@other.example/a",
		"no http://proxy.example/a", "no https://proxy.example:8443/a",
	} {
		want, address, _ := strings.Cut(line, " ")
		if got := r.servesFiles(httptest.NewRequest(http.MethodGet, address, nil).URL); got != (want == "yes") {
			t.Errorf("servesFiles(%s) = %v", address, got)
		}
	}
}
