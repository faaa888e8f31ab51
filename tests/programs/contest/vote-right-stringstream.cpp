// Reads whole lines with getline and stringstream, and keeps ids as strings until the end.
#include <iostream>
#include <sstream>
#include <string>
#include <map>
#include <set>
#include <vector>
using namespace std;

string join(const set<int> &ids)
{
    ostringstream os;
    for (int id : ids)
        os << id << ' ';
    string s = os.str();
    return s.substr(0, s.length() - 1);
}

int main()
{
    string line;
    while (getline(cin, line) && stoi(line) != 0)
    {
        int tedad = stoi(line);
        map<string, vector<int>> emtiaz;
        for (int i = 0; i < tedad; i++)
        {
            getline(cin, line);
            stringstream ss(line);
            string word;
            ss >> word;
            for (int place = 0; ss >> word; place++)
            {
                vector<int> &e = emtiaz.emplace(word, vector<int>(4)).first->second;
                e.at(0) += 3 - place;
                e.at(place + 1)++;
            }
        }
        map<vector<int>, set<int>, greater<>> groups;
        for (const auto &p : emtiaz)
            groups[p.second].insert(stoi(p.first));
        cout << join(groups.begin()->second) << "\n";
    }
}
