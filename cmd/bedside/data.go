package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"bedside/bot/command"
	"bedside/bot/discord"
	"bedside/cmd/bedside/settings"
	"bedside/store"
	"bedside/store/dbfile"
	"bedside/store/migrate"
)

// This file holds the host's commands on the data. A running bot has the database locked, so most of them are made of actions,
// which that bot can carry out for them.

// The actions. Each takes one operand: an id, a backup's absolute path, or nothing.
const (
	makeBackup     = "backup"
	listServers    = "servers"
	describeServer = "describe-server"
	describeUser   = "describe-user"
	forgetServer   = "forget-server"
	forgetUser     = "forget-user"
	// reportTroubles is only for a running bot, and fails with all that is wrong with it.
	reportTroubles = "report"
)

// discordPatience is how long the list of servers waits for Discord.
const discordPatience = 20 * time.Second

// request carries out an action on the database or, if the bot is running, has the bot do so.
func request(ctx context.Context, s settings.Settings, action, operand string) (string, error) {
	path, err := dbfile.Resolve(s.Database)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); os.IsNotExist(err) {
		return "", fmt.Errorf("there is no database at %s. Check BEDSIDE_DB and the working folder", path)
	}
	answer, err := carryOutAlone(ctx, s, action, operand)
	if errors.Is(err, dbfile.ErrLocked) {
		return askBot(ctx, path, action, operand)
	}
	return answer, err
}

// carryOutAlone opens the database for one action.
func carryOutAlone(ctx context.Context, s settings.Settings, action, operand string) (string, error) {
	if action == makeBackup {
		return dbfile.BackUp(ctx, s.Database, operand, store.Format)
	}
	records, err := store.Open(s.Database, migrate.Upgrade)
	if err != nil {
		return "", err
	}
	defer records.Close()
	if err := records.File().FinishCheck(ctx); err != nil {
		return "", err
	}
	return carryOut(ctx, s, records, action, operand)
}

// carryOut does an action on an open database. It returns a backup's path, or else words for the host.
func carryOut(ctx context.Context, s settings.Settings, records *store.Store, action, operand string) (string, error) {
	switch action {
	case makeBackup:
		return records.File().BackUp(ctx, operand)
	case listServers:
		return serverTable(ctx, s, records)
	}
	id, err := strconv.ParseUint(operand, 10, 64)
	if err != nil || id == 0 {
		return "", errors.New("say whom to forget, by their Discord id: bedside forget server ID, or bedside forget user ID")
	}
	switch action {
	case describeServer:
		all, err := records.Servers()
		for _, usage := range all {
			if usage.Server == store.ServerID(id) {
				return fmt.Sprintf("This deletes every campaign of server %d (characters: %d, history: %s, last used: %s).",
					id, usage.Characters, size(usage), lastUsed(usage)), err
			}
		}
		return "", cmp.Or(err, fmt.Errorf("nothing is stored for server %d. bedside servers lists those that have data", id))
	case describeUser:
		servers, err := records.ServersOf(store.UserID(id))
		if len(servers) == 0 {
			return "", cmp.Or(err, fmt.Errorf("nothing is stored for user %d", id))
		}
		return fmt.Sprintf("This erases the id and name of user %d from the servers %v. Their characters become the GMs', and lose their former names.",
			id, servers), err
	case forgetServer:
		err = records.ForgetServer(ctx, store.ServerID(id))
	case forgetUser:
		err = records.ForgetUser(ctx, store.UserID(id))
	default:
		err = errors.New("the running bot is of another release, and does not know that request. Restart it")
	}
	if err != nil {
		return "", err
	}
	if _, err := records.File().Compact(ctx); err != nil {
		return "", fmt.Errorf("it is deleted, but is still in unused parts of the database file (%w). The running bot clears those once it can", err)
	}
	return fmt.Sprintf("Forgotten, and cleared from the database file. It leaves the backups after %d more days of running.", dbfile.BackupsKept), nil
}

// serverTable lists the servers that have data, largest first.
func serverTable(ctx context.Context, s settings.Settings, records *store.Store) (string, error) {
	all, err := records.Servers()
	if len(all) == 0 || err != nil {
		return "No server has any data.", err
	}
	slices.SortStableFunc(all, func(a, b store.Usage) int { return cmp.Compare(b.Bytes, a.Bytes) })
	ctx, cancel := context.WithTimeout(ctx, discordPatience)
	defer cancel()
	var joined []command.Snowflake
	token, err := s.Token()
	if err == nil {
		joined, err = discord.Servers(ctx, token, s.APIURL)
	}
	const columns = "%-20v  %-10v  %-10v  %-10v  %v"
	lines := []string{fmt.Sprintf(columns, "SERVER", "CHARACTERS", "HISTORY", "LAST USED", "BOT IS IN IT")}
	for _, usage := range all {
		member := "no"
		if err != nil {
			member = "unknown"
		} else if slices.Contains(joined, command.Snowflake(usage.Server)) {
			member = "yes"
		}
		lines = append(lines, fmt.Sprintf(columns, usage.Server, usage.Characters, size(usage), lastUsed(usage), member))
	}
	if err != nil {
		lines = append(lines, "\nDiscord could not be asked which servers the bot is in. bedside doctor says why.")
	}
	return strings.Join(lines, "\n"), nil
}

func size(usage store.Usage) string { return fmt.Sprintf("%d KiB", (usage.Bytes+1023)>>10) }

func lastUsed(usage store.Usage) string {
	if usage.Newest == 0 {
		return "never"
	}
	return command.Snowflake(usage.Newest).Time().UTC().Format(time.DateOnly)
}

// forget shows the answer to one action, which describes what an id has stored. If the host agrees, it goes on to the other.
func forget(ctx context.Context, s settings.Settings, describe, remove, id string) (string, error) {
	warning, err := request(ctx, s, describe, id)
	if err != nil {
		return "", err
	}
	fmt.Println(warning + "\nType yes to go on.")
	// The line is read aside, so that Ctrl-C ends the wait.
	typed := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n') // A last line needs no end.
		typed <- strings.TrimSpace(line)
	}()
	select {
	case line := <-typed:
		if strings.EqualFold(line, "yes") {
			return request(ctx, s, remove, id)
		}
	case <-ctx.Done():
	}
	return "", errors.New("nothing was deleted, since the answer was not yes")
}

// backUp writes to file, or renews today's backup if that is "".
func backUp(ctx context.Context, s settings.Settings, file string) (said string, err error) {
	if file != "" {
		file, err = filepath.Abs(file) // The bot may have another working folder.
		if err != nil {
			return "", err
		}
	}
	written, err := request(ctx, s, makeBackup, file)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(file); file != "" && err != nil {
		return "", fmt.Errorf("the bot wrote the backup, but sees other folders than this command does (%w). Name a file beside the database", err)
	}
	return "Backed up to " + written + ", and checked it.", nil
}

func restore(ctx context.Context, path, backup string) (string, error) {
	made, kept, err := dbfile.Restore(ctx, path, backup, store.Format)
	done := fmt.Sprintf("Restored %s from %s.\n%s", path, backup, age(made))
	if kept != "" {
		done += "\nWhat it replaced is kept as " + kept + ". Delete that once you are sure."
	}
	return done, err
}

// age says how old a backup is, so that nobody takes an old backup for the latest state.
func age(made time.Time) string {
	const day = 24 * time.Hour
	when := made.UTC().Format("2006-01-02 15:04 UTC")
	span := time.Since(made)
	if span < -time.Minute {
		return "The backup is dated " + when + ", which is in the future, so its age is unknown."
	}
	return fmt.Sprintf("The backup is %dd %dh %dm old, from %s. Nothing played since then is in it.",
		span/day, span%day/time.Hour, span%time.Hour/time.Minute, when)
}
