package discordtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"

	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

var (
	errAcknowledged = errors.New("the interaction has already been acknowledged")
	errExpired      = errors.New("the first response came after 3 seconds")
)

// A post is one request that answers an interaction.
type post struct {
	interaction string // in a callback only
	body        []byte
	files       []command.File
}

func (a restAPI) serveAnswer(as func(*exchange, post) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // The bot gave up part-way.
		}
		a.mu.Lock()
		e := a.exchanges[r.PathValue("token")]
		a.mu.Unlock()
		if e == nil {
			reject(w, errExpired)
			return
		}
		p := post{interaction: r.PathValue("id"), body: body}
		err = p.unpack(r.Header.Get("Content-Type"))
		if fault := a.Conditions().ButtonsEdit; err == nil && fault != (Fault{}) && p.editsButtons() {
			e.editLost.Store(fault.Lost && e.accept(p, as) == nil)
			fault.send(w)
			return
		}
		if err == nil {
			err = e.accept(p, as)
		}
		if err == nil {
			p.confirm(w)
			return
		}
		testMadeItLate := e.lagged && errors.Is(err, errExpired)
		testSentItTwice := (e.redelivered.Load() || e.editLost.Load()) && errors.Is(err, errAcknowledged)
		if !testMadeItLate && !testSentItTwice {
			a.breach("answer to %s: %v", e.what, err)
		}
		reject(w, err)
	}
}

func (p *post) editsButtons() bool {
	var body struct {
		Data message `json:"data"`
	}
	return json.Unmarshal(p.body, &body) == nil && body.Data.isOnlyButtons()
}

// confirm answers an accepted callback with no content, and an accepted edit or follow-up with a message.
func (p *post) confirm(w http.ResponseWriter) {
	if p.interaction != "" {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	respond(w, http.StatusOK, Posted{ID: 1}.object())
}

// unpack takes the JSON and the files out of a multipart body.
func (p *post) unpack(contentType string) error {
	if contentType == "application/json" {
		return nil
	}
	kind, params, _ := mime.ParseMediaType(contentType)
	if kind != "multipart/form-data" || len(p.body) > 25<<20 {
		return fmt.Errorf("%d bytes of %q are not accepted", len(p.body), contentType)
	}
	parts := multipart.NewReader(bytes.NewReader(p.body), params["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		switch {
		case err != nil:
			return err
		case part.FormName() == "payload_json":
			p.body = data
		case part.FormName() == fmt.Sprintf("files[%d]", len(p.files)):
			p.files = append(p.files, command.File{Name: part.FileName(), Data: data})
		default:
			return fmt.Errorf("unknown form field %q", part.FormName())
		}
	}
}

func reject(w http.ResponseWriter, why error) {
	status := http.StatusBadRequest
	code := 50035
	switch {
	case errors.Is(why, errAcknowledged):
		code = 40060
	case errors.Is(why, errExpired):
		status = http.StatusNotFound
		code = 10062
	}
	respond(w, status, object{"code": code, "message": why.Error()})
}
