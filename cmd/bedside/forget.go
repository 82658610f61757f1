package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedside/cmd/bedside/control"
	"bedside/store"
	"bedside/store/dbfile"
)

var errForgetWhat = errors.New("say whom to forget, by their Discord id: bedside forget server ID, or bedside forget user ID")

func (p program) forget(ctx context.Context, args []string) error {
	if len(args) != 2 {
		return errForgetWhat
	}
	id, err := strconv.ParseUint(args[1], 10, 64)
	switch {
	case err != nil || id == 0:
		return errForgetWhat
	case args[0] == "server":
		return p.forgetServer(ctx, store.ServerID(id))
	case args[0] == "user":
		return p.forgetUser(ctx, store.UserID(id))
	}
	return errForgetWhat
}

func (p program) forgetServer(ctx context.Context, server store.ServerID) error {
	answer, err := request(ctx, control.Request{Action: control.ListServers})
	if err != nil {
		return err
	}
	at := slices.IndexFunc(answer.Servers, func(usage store.Usage) bool { return usage.Server == server })
	if at < 0 {
		return fmt.Errorf("nothing is stored for server %d. bedside servers lists those that have data", server)
	}
	usage := answer.Servers[at]
	warning := fmt.Sprintf("This deletes every campaign of server %d (characters: %d, history: %s, last used: %s).", server, usage.Characters, size(usage), lastUsed(usage))
	return p.forgetIfSure(ctx, warning, control.Request{Action: control.ForgetServer, Server: server})
}

func (p program) forgetUser(ctx context.Context, user store.UserID) error {
	answer, err := request(ctx, control.Request{Action: control.FindUser, User: user})
	if err != nil {
		return err
	}
	if len(answer.UsersServers) == 0 {
		return fmt.Errorf("nothing is stored for user %d", user)
	}
	warning := fmt.Sprintf("This erases the id and name of user %d from the servers %v. Their characters become the GMs', and lose their former names.", user, answer.UsersServers)
	return p.forgetIfSure(ctx, warning, control.Request{Action: control.ForgetUser, User: user})
}

func (p program) forgetIfSure(ctx context.Context, warning string, r control.Request) error {
	if err := p.say(warning + "\nType yes to go on."); err != nil {
		return err
	}
	if !p.hearsYes(ctx) {
		return errors.New("nothing was deleted, since the answer was not yes")
	}
	answer, err := request(ctx, r)
	if err != nil {
		return err
	}
	if answer.Uncleared != "" {
		return fmt.Errorf("it is deleted, but is still in unused parts of the database file (%s). The running bot clears those once it can", answer.Uncleared)
	}
	return p.say(fmt.Sprintf("Forgotten, and cleared from the database file. It leaves the backups after %d more days of running.", dbfile.BackupsKept))
}

// hearsYes reads a line, unless Ctrl-C comes first.
func (p program) hearsYes(ctx context.Context) bool {
	typed := make(chan string, 1)
	go func() {
		lines := bufio.NewScanner(p.in)
		lines.Scan()
		typed <- lines.Text()
	}()
	select {
	case line := <-typed:
		return strings.EqualFold(strings.TrimSpace(line), "yes")
	case <-ctx.Done():
		return false
	}
}
