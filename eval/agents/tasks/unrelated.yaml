# Prompts for which the skill should stay unused. They are given in a site's folder, and many borrow the web's words.

sql-best-customers: {site: shop, prompt: "Write report.sql: a PostgreSQL query for the ten customers with the highest total in orders(customer_id, total_cents)."}
python-rename-photos: {site: shop, prompt: "Write rename.py, which renames every JPEG in a folder to lower case with hyphens for spaces."}
backup-cron: {site: shop, prompt: "Write backup.sh to archive this folder with the date in its name, and give me the cron line for 02:00 daily."}
gitignore: {site: shop, prompt: "Add a .gitignore for editor swap files and the junk that macOS and Windows leave behind."}
vat-sum: {site: shop, prompt: "A pot sells for 54 euros including 21% VAT. How much of that is VAT?"}
supplier-letter: {site: shop, prompt: "Draft letter.txt, politely asking our clay supplier why the last two deliveries were late."}
sqlite-index: {site: shop, prompt: "Which index makes SELECT * FROM orders WHERE customer_id = ? ORDER BY placed DESC fast in SQLite?"}
container-memory: {site: shop, prompt: "How do I limit a Docker container to 512 MB of memory and query its current size?"}
go-worker-pool: {site: shop, prompt: "Write pool.go: a pool of four workers that square the numbers sent on a channel."}
tkinter-dialog: {site: shop, prompt: "Write ask.py, a Tkinter dialog for our stockroom PC that asks before deleting a file."}
git-undo: {site: journal, prompt: "How do I undo my last git commit but keep its changes staged? Just tell me."}
gpx-distance: {site: journal, prompt: "Write distance.py, which adds up the length in kilometres of a GPX track."}
log-top-addresses: {site: journal, prompt: "Give me an awk one-liner that counts the commonest values in the first column of a log."}
rust-borrow: {site: journal, prompt: "Explain in three sentences why Rust won't let me push to a Vec while iterating over it."}
translate-tagline: {site: journal, prompt: "Translate 'An independent walking magazine' into German and French. Don't edit anything."}
packing-list: {site: journal, prompt: "Write packing.txt, a packing list for three days of hill walking in October."}
ffmpeg-audio: {site: journal, prompt: "What ffmpeg command turns interview.wav into a 96 kbit/s mono MP3?"}
pandas-table: {site: journal, prompt: "In pandas, how do I sort a table by two columns and filter out the empty rows?"}
systemd-service: {site: journal, prompt: "Write sync.service, a systemd unit that runs /usr/local/bin/sync-notes and restarts it on failure."}
latex-layout: {site: journal, prompt: "Write flyer.tex with a two-column layout, 2 cm margins and a sans-serif font."}
